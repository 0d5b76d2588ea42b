import { phrase } from '../base/phrase.ts';
import { Random } from '../base/random.ts';
import { pt } from '../scene/scene.ts';
import { figure, inBox, row, ruled, stack } from './block.ts';
import { coverPicture } from './cover-picture.ts';
import type { Page, Press } from './press.ts';
import { TYPE } from './style.ts';

const GAP = 5;

export function coverPage(press: Press, title: string, subtitle: string | undefined): Page {
  const { type, voice, width } = press;
  const style = { size: pt(96), bold: true, role: 'title', align: 0.5, ink: 'hollow' } as const;
  const heading = type.fitted(title, width - 4, width / 12, style);
  const below = subtitle ? [type.text(subtitle, { size: pt(15), width, align: 0.5 })] : [];
  const top = stack([inBox(heading, width, heading.height), ...below]);
  const owner = type.text(voice.rich(phrase('belongs-to')), { size: TYPE.heading, bold: true });
  const nameLine = row([owner, ruled(width - owner.width - 2, 9)], 2, 1);

  const height = press.height - top.height - nameLine.height - 2 * GAP - 2;
  const picture = coverPicture(height / width, new Random(press.seed, 'cover'));
  const art = figure(picture, width / picture.box.width, voice.say(phrase('alt-cover')));
  return { body: stack([top, art, nameLine], GAP), bookmarks: [title], isUnnumbered: true };
}
