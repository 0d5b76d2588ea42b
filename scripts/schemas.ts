// Rewrites schemas/ from the readers' own schemas: npm run schemas
import { mkdirSync, writeFileSync } from 'node:fs';
import { jsonSchemas } from '../src/catalogue/json-schemas.ts';

mkdirSync('schemas', { recursive: true });
for (const [name, schema] of Object.entries(jsonSchemas())) {
  writeFileSync(`schemas/${name}.json`, `${JSON.stringify(schema, undefined, 2)}\n`);
}
