import { ProgressBar } from '@inkjs/ui';
import { Box, Text } from 'ink';
import type { Dialogue } from './dialogue.js';
import { frameRows } from './frame-rows.js';
import { inAscii } from './glyphs.js';
import { bar, type Row, type Size, type Tone } from './rows.js';

export interface Look {
  readonly colour: boolean;
  readonly ascii: boolean;
}

/** The codes that open and close each tone. Those from 30 up are colours. */
const styles: Record<Tone, readonly [number, number]> = {
  strong: [1, 22],
  quiet: [2, 22],
  caret: [7, 27],
  bad: [31, 39],
  good: [32, 39],
  warn: [33, 39],
  accent: [36, 39],
};

/** A row as one string: a component for every span would double the time from key to frame. */
function painted(row: Row, { colour, ascii }: Look): string {
  const spans = row.map(({ text, tone }) => {
    const [open, close] = tone ? styles[tone] : [];
    return open && text && (colour || open < 30) ? `\u001B[${open}m${text}\u001B[${close}m` : text;
  });
  return ` ${ascii ? inAscii(spans.join('')) : spans.join('')}`;
}

const Lines = ({ rows, look }: { readonly rows: readonly Row[]; readonly look: Look }) => (
  <Text>{rows.map((row) => painted(row, look)).join('\n')}</Text>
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
        <Lines
          rows={[[{ text: `Taking ★ for the rest: ${progress.done} of ${progress.total} features` }]]}
          look={look}
        />
        {look.colour && !look.ascii ? (
          <Box marginLeft={1} width={width}>
            <ProgressBar value={(100 * progress.done) / Math.max(1, progress.total)} />
          </Box>
        ) : (
          <Lines rows={[bar(progress.done, progress.total, width)]} look={look} />
        )}
      </Box>
    );
  }
  return <Lines rows={frameRows(dialogue, size)} look={look} />;
}
