/** Remembers what a pure function gave, since a ward repeats the same few texts. It starts afresh when it is full. */
export class Memo<Value, Key = string> {
  private readonly known = new Map<Key, Value>();

  constructor(private readonly most = 20_000) {}

  of(key: Key, work: () => Value): Value {
    const known = this.known.get(key);
    if (known !== undefined || this.known.has(key)) return known as Value;
    if (this.known.size >= this.most) this.known.clear();
    const value = work();
    this.known.set(key, value);
    return value;
  }
}
