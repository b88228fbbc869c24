import { render, Text, useInput } from 'ink';
import { useState } from 'react';

/** The least that an Ink app can do with a key: count it. */
function Counter() {
  const [count, setCount] = useState(0);
  useInput(() => setCount((before) => before + 1));
  return <Text>keys {count} ? help</Text>;
}

render(<Counter />, { maxFps: 120, incrementalRendering: true });
