import type { Template } from '../catalogue/template.ts';
import { orderPack } from './pack.ts';
import { orderPlacemat } from './placemat.ts';
import type { Settings } from './settings.ts';
import { orderWorksheets } from './worksheet.ts';
import type { Printout, Workshop } from './workshop.ts';

/** Whatever a template describes. */
export function orderTemplate(
  shop: Workshop,
  template: Template,
  settings: Settings,
): Promise<Printout> {
  const orders = { pack: orderPack, placemat: orderPlacemat, worksheet: orderWorksheets };
  return orders[template.kind](shop, template, settings);
}
