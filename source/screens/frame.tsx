import { ProgressBar } from '@inkjs/ui';
import { Box, Text, type TextProps } from 'ink';
import { memo } from 'react';
import type { Dialogue } from './dialogue.js';
import { frameRows } from './frame-rows.js';
import { inAscii } from './glyphs.js';
import { bar, type Row, type Size, type Tone } from './rows.js';

export interface Look {
  readonly colour: boolean;
  readonly ascii: boolean;
}

const styles: Record<Tone, TextProps> = {
  strong: { bold: true },
  quiet: { dimColor: true },
  accent: { color: 'cyan' },
  good: { color: 'green' },
  warn: { color: 'yellow' },
  bad: { color: 'red' },
  caret: { inverse: true },
};

const Line = memo(
  ({ row, colour, ascii }: Look & { readonly row: Row }) => (
    <Text wrap="truncate">
      {' '}
      {row.map(({ text, tone }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a span has no identity but its place
        <Text key={index} {...(tone && styles[tone])} {...(colour ? {} : { color: undefined })}>
          {ascii ? inAscii(text) : text}
        </Text>
      ))}
    </Text>
  ),
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

interface Props {
  readonly dialogue: Dialogue;
  readonly size: Size;
  readonly look: Look;
}

export function Frame({ dialogue, size, look }: Props) {
  const { progress } = dialogue;
  if (progress) {
    const width = Math.max(4, Math.min(60, size.columns - 2));
    return (
      <Box flexDirection="column" paddingTop={1} height={size.rows - 1}>
        <Line row={[{ text: `Taking ★ for the rest: ${progress.done} of ${progress.total} features` }]} {...look} />
        {look.colour && !look.ascii ? (
          <Box marginLeft={1} width={width}>
            <ProgressBar value={(100 * progress.done) / Math.max(1, progress.total)} />
          </Box>
        ) : (
          <Line row={bar(progress.done, progress.total, width)} {...look} />
        )}
      </Box>
    );
  }
  return (
    <Box flexDirection="column">
      {frameRows(dialogue, size).map((row, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row has no identity but its place
        <Line key={index} row={row} {...look} />
      ))}
    </Box>
  );
}
