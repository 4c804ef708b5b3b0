// The JSON files that Rojo reads. Recursive schemas are validated one level at a time, under the depth limit.
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser'
import * as v from 'valibot'
import { UserError } from '../../../../test-plans/common/user-error'
import { messages } from '../messages'
import { fileFormats } from './sync-rules'

const optionalString = v.nullish(v.string())
const optionalBoolean = v.nullish(v.boolean())
const optionalRecord = v.nullish(v.record(v.string(), v.unknown()))
const optionalArray = v.nullish(v.array(v.unknown()))

export const treeNodeSchema = v.looseObject({
  $className: optionalString,
  $id: optionalString,
  $path: v.nullish(v.union([v.string(), v.object({ optional: v.string() })])),
  $properties: optionalRecord,
  $attributes: optionalRecord,
  $ignoreUnknownInstances: optionalBoolean,
})

const glob = v.pipe(v.string(), v.nonEmpty())
const syncRuleSchema = v.object({
  pattern: glob,
  exclude: v.nullish(glob),
  use: v.picklist(fileFormats),
  suffix: optionalString,
})

export const projectSchema = v.object({
  name: optionalString,
  tree: treeNodeSchema,
  globIgnorePaths: v.optional(v.array(glob), []),
  syncRules: v.optional(v.array(syncRuleSchema), []),
  emitLegacyScripts: optionalBoolean,
})

export const metadataSchema = v.object({
  className: optionalString,
  id: optionalString,
  properties: optionalRecord,
  attributes: optionalRecord,
  ignoreUnknownInstances: optionalBoolean,
})

export const modelSchema = v.object({
  ...metadataSchema.entries,
  name: optionalString,
  children: optionalArray,
  Name: optionalString,
  ClassName: optionalString,
  Children: optionalArray,
  Properties: optionalRecord,
})

export type RojoProject = v.InferOutput<typeof projectSchema>
export type Metadata = v.InferOutput<typeof metadataSchema>

export function validateJson<Schema extends v.GenericSchema>(schema: Schema, json: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, json)
  if (result.success) return result.output
  const [issue] = result.issues
  throw new UserError(messages.invalidField(v.getDotPath(issue) ?? JSON.stringify(json).slice(0, 40), issue.message))
}

/** Rojo allows comments and trailing commas. */
export function parseJsonWithComments(text: string): unknown {
  const errors: ParseError[] = []
  const value: unknown = parse(text, errors, { allowTrailingComma: true })
  const [firstError] = errors
  if (!firstError) return value
  const line = text.slice(0, firstError.offset).split('\n').length
  throw new UserError(messages.invalidJson(line, printParseErrorCode(firstError.error)))
}
