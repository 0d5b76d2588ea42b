import { notice, setting } from '../base/notice.ts';
import { drawSeed } from '../base/seed.ts';
import type { Template } from '../catalogue/template.ts';
import { PageContext } from '../pages/layout/page-context.ts';
import { paperNamed, type Paper } from '../pages/layout/paper.ts';
import type { Host } from './host.ts';
import { readLine, type Settings } from './settings.ts';

// A setting wins over the template, and the template over the default.

export function seedFor(settings: Settings, template?: Template): string {
  if (settings.seed !== undefined || template?.seed === undefined)
    return settings.seed ?? drawSeed();
  const own = template.seed;
  return template.at(['seed'], () => readLine(own));
}

export function paperOf(host: Host, settings: Settings, template?: Template): Paper {
  const own = template?.paper;
  return (
    settings.paper ??
    (template && own ? template.at(['paper'], () => paperNamed(own)) : host.usualPaper())
  );
}

/** `seed` is left out for pages that nothing random went into. */
export async function pageContextFor(
  host: Host,
  settings: Settings,
  seed?: string,
  template?: Template,
): Promise<PageContext> {
  const { largePrint, color, booklet, flip = 'short' } = settings;
  return new PageContext({
    catalogue: template?.catalogue ?? host.catalogue,
    typeface: await host.typeface(),
    paper: paperOf(host, settings, template),
    seed,
    largePrint,
    color,
    flip: booklet ? flip : undefined,
  });
}

/** The name, or else nothing and a warning, so that one name does not stop the printing. */
export function printableName(host: Host, context: PageContext, name: string, who: string): string {
  const objection = context.type.objection(name);
  if (objection === undefined) return name;
  host.tell(
    notice`Warning: the name of ${who}, ${name}, is left blank, because ${objection}. Write it by hand, or use ${setting('font')} with a font that has its letters.`,
  );
  return '';
}
