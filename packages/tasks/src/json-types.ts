// biome-ignore lint/suspicious/noConfusingVoidType: a handler or step that returns nothing has this type
type Scalar = string | number | boolean | null | undefined | void

type Filled = string | number | boolean | null | readonly Filled[] | { readonly [key: string]: Plain }

/** What JSON leaves as it is. */
type Plain = Scalar | Filled

/** An array has null where it had nothing. */
type Item<T> = T extends Exclude<Scalar, Filled> ? null : Stored<T>

/** TypeScript infers from the last overload, but that of a Mongoose document leaves out its fields. */
type Converted<T> = T extends {
  toJSON(...options: never): infer BeforeLast
  toJSON(...options: never): infer Last
}
  ? BeforeLast & Last
  : never

/** What a value is when it comes back from the store: each part with `toJSON`, such as a Date, has been converted. */
export type Stored<T> = unknown extends T
  ? T
  : T extends Plain
    ? T
    : T extends { toJSON(): unknown }
      ? Stored<Converted<T>>
      : T extends readonly unknown[]
        ? { [Key in keyof T]: number extends T['length'] ? Item<T[Key]> : Stored<T[Key]> }
        : { [Key in keyof T]: Stored<T[Key]> }

/** What may be given where a `T` is stored: a Date or an ObjectId will do for a string. */
export type Storable<T> =
  T | { toJSON(): T } | (T extends object ? { [Key in keyof T]: Storable<T[Key]> } : never)
