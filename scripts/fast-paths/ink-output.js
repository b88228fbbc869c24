import InkOutput from '../../node_modules/ink/build/output.js';

/** Ink copies a frame into a grid, cell by cell. One block of text that fills the frame is that frame already. */
export default class Output extends InkOutput {
  get() {
    const [only, ...others] = this.operations;
    const lines = only?.type === 'write' && only.x === 0 && only.y === 0 ? only.text.split('\n') : [];
    if (others.length > 0 || lines.length === 0 || lines.length !== this.height) return super.get();
    const drawn = (line, index) => only.transformers.reduce((text, transform) => transform(text, index), line);
    return { output: lines.map((line, index) => drawn(line, index).trimEnd()).join('\n'), height: this.height };
  }
}
