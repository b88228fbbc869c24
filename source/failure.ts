/** An error that the person can act on. It is printed as it stands, never with a stack trace. */
export class Failure extends Error {
  readonly exitCode: number = 1;

  /** `details` are what `--json` prints beside the message. */
  constructor(
    message: string,
    readonly details: object = {},
  ) {
    super(message);
  }
}

export class UsageFailure extends Failure {
  override readonly exitCode = 2;
}
