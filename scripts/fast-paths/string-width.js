import { narrowText } from './narrow.js';

/** The real package is loaded on first need: setting up its Unicode tables delays the first frame. */
export default function stringWidth(text, options) {
  return (
    (typeof text === 'string' ? narrowText(text)?.length : undefined) ?? require('string-width').default(text, options)
  );
}
