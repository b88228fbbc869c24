export const limits = {
  fileBytes: 2 * 1024 * 1024,
  features: 10_000,
  nesting: 32,
  replyCharacters: 4000,
} as const;
