/** A value that is worked out on first use. */
export function lazy<Value>(make: () => Value): () => Value {
  let known: { value: Value } | undefined;
  return () => {
    known ??= { value: make() };
    return known.value;
  };
}

/** Works a value out once for each object, and keeps it as long as that lives. Further arguments must follow from it. */
export function onceFor<Key extends object, Rest extends unknown[], Value>(work: (key: Key, ...rest: Rest) => Value) {
  const known = new WeakMap<Key, { value: Value }>();
  return (key: Key, ...rest: Rest): Value => {
    let entry = known.get(key);
    if (!entry) {
      entry = { value: work(key, ...rest) };
      known.set(key, entry);
    }
    return entry.value;
  };
}

/** Remembers each file's last reading. A mission is read again before every write, and little of it has changed. */
export function rereading<Rest extends unknown[], Value>(read: (file: string, text: string, ...rest: Rest) => Value) {
  const known = new Map<string, { text: string; rest: string; value: Value }>();
  return (file: string, text: string, ...more: Rest): Value => {
    const rest = more.map((part) => (part instanceof Set ? [...part].join() : part)).join();
    const last = known.get(file);
    if (last?.text === text && last.rest === rest) return last.value;
    const value = read(file, text, ...more);
    known.set(file, { text, rest, value });
    return value;
  };
}

/** For work on lines that recur from feature to feature, as the wording of the bank does. */
export function remembering<Value = string>(work: (line: string) => Value, most = 5000): (line: string) => Value {
  const known = new Map<string, Value>();
  return (line) => {
    let result = known.get(line);
    if (result === undefined) {
      if (known.size >= most) known.clear();
      result = work(line);
      known.set(line, result);
    }
    return result;
  };
}
