import { drawSeed } from '../base/seed.ts';
import type { Template } from '../catalogue/template.ts';
import { paperNamed } from '../pages/layout/paper.ts';
import type { Paper } from '../pages/layout/paper.ts';
import { Press } from '../pages/layout/press.ts';
import { readLine } from './settings.ts';
import type { Settings } from './settings.ts';
import type { Workshop } from './workshop.ts';

// Setting up the press. A flag wins over the template, and the template over the default.

export function seedFor(settings: Settings, template?: Template): string {
  if (settings.seed !== undefined || template?.seed === undefined)
    return settings.seed ?? drawSeed();
  const own = template.seed;
  return template.at(['seed'], () => readLine(own));
}

export function paperOf(shop: Workshop, settings: Settings, template?: Template): Paper {
  const own = template?.paper;
  return (
    settings.paper ??
    (template && own ? template.at(['paper'], () => paperNamed(own)) : shop.usualPaper())
  );
}

/** `seed` is left out for pages that nothing random went into. */
export async function openPress(
  shop: Workshop,
  settings: Settings,
  seed?: string,
  template?: Template,
): Promise<Press> {
  const { largePrint, color, booklet, flip = 'short' } = settings;
  return new Press({
    catalogue: template?.catalogue ?? shop.catalogue,
    typeface: await shop.typeface(),
    paper: paperOf(shop, settings, template),
    seed,
    largePrint,
    color,
    flip: booklet ? flip : undefined,
  });
}

/** The name, or else nothing and a warning, so that one name does not stop the printing. */
export function printableName(shop: Workshop, press: Press, name: string, who: string): string {
  const objection = press.type.objection(name);
  if (objection === undefined) return name;
  shop.tell(
    `Warning: the name of ${who}, ${name}, is left blank, because ${objection}. ` +
      'Write it by hand, or use --font with a font that has its letters.',
  );
  return '';
}
