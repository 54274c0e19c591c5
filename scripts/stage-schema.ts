import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import { STAGE_FILE } from '../src/stages/schema.ts';

/** For text editors. It knows each value's shape; how values refer to each other is for the reader. */
export function stageJsonSchema(): JsonSchema & { allowComments: true; allowTrailingCommas: true } {
  return {
    ...toJsonSchema(STAGE_FILE, { typeMode: 'input' }),
    title: 'An UNRUN stage',
    // VS Code reads these two.
    allowComments: true,
    allowTrailingCommas: true,
  };
}
