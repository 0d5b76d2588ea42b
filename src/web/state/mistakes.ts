import { UserError } from '../../base/errors.ts';
import { asFlag, settingsIn, spelled, type Notice } from '../../base/notice.ts';
import { declared, type SettingName } from '../../jobs/settings.ts';
import { fieldsOf, type Field, type Form } from './form.ts';

export interface Mistake {
  readonly message: string;
  /** Absent where no one field is to blame. */
  readonly field?: Field;
}

export const isAboutRoster = (note: Notice): boolean => settingsIn(note)[0] === 'roster';

/** With each setting under the label of its control. */
export function inPageWords(told: Notice): string {
  return spelled(told, (mention) => {
    const { label } = declared(mention.setting as SettingName);
    if (!label) return asFlag(mention);
    return mention.value === undefined ? `“${label}”` : `“${label}: ${mention.value}”`;
  });
}

/** A mistake goes beside the first of its settings that the form has. */
export function mistakeOf(error: Error, form: Form): Mistake {
  if (!(error instanceof UserError))
    return {
      message: `Paper Games has a fault, and would welcome a report of it: ${error.message}`,
    };
  const [field] = settingsIn(error.notice).flatMap((name) =>
    fieldsOf(form).filter((each) => each === name),
  );
  return { message: inPageWords(error.notice), field };
}
