import { UserError } from '../base/errors.ts';
import { setting, spelled } from '../base/notice.ts';
import { extendCatalogue } from '../catalogue/catalogue.ts';
import type { Catalogue } from '../catalogue/entry.ts';
import { YamlFile } from '../catalogue/yaml-file.ts';
import type { Host } from '../jobs/host.ts';
import { readSettings } from '../jobs/settings.ts';
import type { Settings, TypedSettings } from '../jobs/settings.ts';
import { builtInCatalogue } from '../node/catalogue.ts';
import { fontsWith } from '../node/fonts.ts';
import { nodeHost } from '../node/host.ts';
import { localPool } from '../node/pool.ts';
import type { Fonts } from '../render/fonts.ts';
import type { CatalogueOptions } from './options.ts';

export function catalogueFor({ lang, catalogue }: CatalogueOptions): Catalogue {
  const builtIn = builtInCatalogue(lang);
  return catalogue === undefined
    ? builtIn
    : extendCatalogue(builtIn, new YamlFile({ name: 'catalogue', text: catalogue }));
}

export interface Session extends Host {
  readonly settings: Settings;
  readonly notes: readonly string[];
  typeface(): Promise<Fonts>;
}

/** Runs `action` in a workshop that reads no file, so that a template from anyone is safe to print. */
export async function inSession<T>(
  options: TypedSettings & CatalogueOptions & { readonly font?: Uint8Array },
  action: (session: Session) => Promise<T>,
): Promise<T> {
  const settings = readSettings(options);
  const notes: string[] = [];

  const session: Session = {
    ...nodeHost(catalogueFor(options)),
    settings,
    notes,
    pool: localPool(settings.jobs),
    tell: (note) => notes.push(spelled(note)),
    typeface: fontsWith(setting('font'), () => options.font),
    open(name) {
      throw new UserError(
        `the library opens no files; give the codes in ${name} in place of its name`,
      );
    },
  };
  return action(session);
}
