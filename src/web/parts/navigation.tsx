import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { writeAddress } from '../state/address.ts';
import { BLANK_FORM, carryOver, type Form, type FormName } from '../state/form.ts';
import { tabOf, TABS } from '../state/tabs.ts';
import { DOODLES } from './doodles.ts';
import { Drawing } from './drawing.tsx';

const PICTURES = {
  'road-trip': DOODLES.camper,
  classroom: DOODLES.house,
  puzzles: DOODLES.balloon,
  answer: DOODLES.sun,
};

/** Real links, so that Back works. Each leads to its section as the user left it. */
export function Navigation({ form }: { readonly form: Form }): VNode {
  const { current: left } = useRef(new Map<FormName, Form>());
  const here = tabOf(form.name).home;
  left.set(here, form);
  return (
    <nav aria-label="What to do">
      {TABS.map(({ home, title, pitch }) => (
        <a
          key={home}
          class={`section to-${home}`}
          href={writeAddress(carryOver(form, left.get(home) ?? { ...BLANK_FORM, name: home }))}
          aria-current={home === here ? 'page' : undefined}
        >
          <Drawing svg={PICTURES[home]} />
          <span>
            <b>{title}</b> <small>{pitch}</small>
          </span>
        </a>
      ))}
    </nav>
  );
}
