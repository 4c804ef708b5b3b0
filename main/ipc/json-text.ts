/** An already serialized reply, so that stored records reach a window without being parsed and serialized again. */
export class JsonText<Value> {
  /** Type-only: gives the renderer the type of the parsed reply. */
  declare readonly value: Value

  constructor(readonly text: string) {}
}

export type Parsed<Reply> = Reply extends JsonText<infer Value> ? Value : Reply
