export const limits = {
  fileBytes: 2 * 1024 * 1024,
  recordBytes: 32 * 1024 * 1024,
  features: 10_000,
  nesting: 32,
  replyCharacters: 4000,
  titleCharacters: 200,
  tasksAtOnce: 500,
  evidenceBytes: 50 * 1024 * 1024,
} as const;
