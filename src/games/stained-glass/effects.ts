import { phrase, type Phrase } from '../../base/phrase.ts';
import { after } from '../../engine/play.ts';
import type { Move } from '../../engine/state.ts';
import type { Aside } from '../ideas.ts';
import { numbered } from '../kit/regions.ts';
import { contesting, openTo, savedPanes, usable } from './counting.ts';
import { crosses } from './pane-marks.ts';
import type { Glass, Shunned } from './rules.ts';

// What the answer does. It has a picture of its own, since a count hides the panes' numbers.

const named = (panes: readonly number[]): Phrase =>
  phrase('panes', { count: panes.length, panes: numbered(panes) });

function savedAfter(state: Glass, pane: Move): readonly number[] {
  const you = state.toMove;
  return after(state, [pane], () => savedPanes(state, openTo(state, you)));
}

/** The panes that the rival loses, and those that the rival can no longer spoil. */
function claiming(state: Glass, answer: Move): Aside {
  const open = openTo(state, state.toMove);
  const taken = contesting(state, answer, open.theirs);
  const before = savedPanes(state, open);
  const kept = savedAfter(state, answer).filter((pane) => !before.includes(pane));
  const beside = taken.filter((pane) => pane !== answer);
  const caption = phrase('claim-caption', {
    taken: named(taken),
    crossed: beside.length,
    kept: named(kept),
    keeps: kept.length,
  });
  return { moves: [answer], caption, marks: crosses(state, beside) };
}

/** Why this pane, and not another that the rival could fill. */
function spacing(state: Glass, answer: Move): Aside {
  const { mine, theirs } = openTo(state, state.toMove);
  const said = (caption: Phrase): Aside => ({ moves: [answer], caption });
  if (!theirs.includes(answer)) return said(phrase('wait-caption', { theirs: named(theirs) }));

  const rest = theirs.filter((pane) => pane !== answer);
  const room = usable(state, theirs);
  if (room.length < theirs.length && usable(state, rest).length < room.length)
    return said(phrase('room-caption', { count: room.length, room: named(room) }));

  const others = rest.filter((pane) => mine.includes(pane));
  const saved = savedAfter(state, answer).length;
  const areDearer = others.every((pane) => savedAfter(state, pane).length < saved);
  const dearer = areDearer ? others : [];
  const values = { theirs: named(theirs), count: dearer.length, dearer: numbered(dearer) };
  return said(phrase('take-caption', values));
}

export const EFFECTS: Readonly<Record<Shunned, (state: Glass, answer: Move) => Aside>> = {
  rival: claiming,
  own: spacing,
};
