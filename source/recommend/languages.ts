interface Language {
  readonly named: RegExp;
  readonly extension: RegExp;
  /** The programs that run its tests. */
  readonly tool: RegExp;
}

const languages: Record<string, Language> = {
  javascript: {
    // A node may be a machine, and pages that work with JavaScript off are not written in it.
    named:
      /\b(?:typescript|javascript(?! (?:is )?(?:switched |turned )?(?:off|disabled))|node(?:\.?js|(?= v?\d| LTS))|deno|react|vue|svelte\w*|angular)\b|(?<=^|\b(?:on|in|with|and) )node\b/i,
    extension: /\.(?:[cm]?[jt]sx?|vue|svelte)\b/,
    tool: /\b(?:npm|npx|pnpm|yarn|bun|deno|vitest|jest|ng)\b/,
  },
  python: { named: /\bpython\b/i, extension: /\.py\b/, tool: /\b(?:pytest|uv|poetry|tox|python3?)\b/ },
  go: { named: /\bGo(?: \d|lang\b|,|$)|\bin Go\b/, extension: /\.go\b/, tool: /\bgo (?:test|run|vet)/ },
  rust: { named: /\bRust\b/, extension: /\.rs\b/, tool: /\bcargo\b/ },
  dart: { named: /\b(?:dart|flutter)\b/i, extension: /\.dart\b/, tool: /\b(?:dart|flutter)\b/ },
  jvm: {
    named: /\b(?:java|kotlin|scala)\b/i,
    extension: /\.(?:java|kts?|scala)\b/,
    tool: /\b(?:gradlew?|mvnw?|sbt)\b/,
  },
  swift: { named: /\bSwift(?:UI)?\b/, extension: /\.swift\b/, tool: /\b(?:swift|xcodebuild)\b/ },
  ruby: { named: /\bruby\b/i, extension: /\.(?:rb|erb|rake)\b/, tool: /\b(?:bundle|rspec|rails|rake)\b/ },
  php: { named: /\bphp\b/i, extension: /\.php\b/, tool: /\b(?:php|phpunit|composer|pest|artisan)\b/ },
  dotnet: { named: /\b[CF]#|\s\.NET\b/, extension: /\.(?:cs|fs|razor)\b/, tool: /\bdotnet\b/ },
  elixir: { named: /\belixir\b/i, extension: /\.(?:exs?|heex)\b/, tool: /\bmix\b/ },
  c: { named: /\bC\+\+|\bC(?:99|11|17)\b/, extension: /\.(?:c|cc|cpp|hpp)\b/, tool: /\bctest\b/ },
};

const matching = (by: keyof Language) => (text: string) =>
  Object.keys(languages).filter((name) => languages[name]?.[by].test(text));

export const languagesNamed = matching('named');
export const languagesOfPaths = matching('extension');
export const languagesOfCommand = matching('tool');

export const databases =
  /\b(?:postgres\w*|mysql|mariadb|sqlite|mongodb|dynamodb|sql server|azure sql|cockroachdb|clickhouse|duckdb|bigquery|snowflake|firestore|cassandra|redshift)\b/i;
