import { useEffect, useState } from 'preact/hooks';
import { readAddress, writeAddress } from './address.ts';
import { firstForm, type Form } from './form.ts';

export type Change = (changes: Partial<Form>) => void;

/** Browsers refuse a page that rewrites its address at every key. */
const PAUSE_MS = 150;

/** The form, kept in step with the address both ways. */
export function useForm(): [Form, Change] {
  const [form, setForm] = useState(() => readAddress(location.hash, firstForm(navigator.language)));

  useEffect(() => {
    const follow = ({ newURL }: HashChangeEvent): void =>
      setForm((before) => readAddress(new URL(newURL).hash, before));
    window.addEventListener('hashchange', follow);
    return () => window.removeEventListener('hashchange', follow);
  }, []);

  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(null, '', writeAddress(form)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [form]);

  return [form, (changes) => setForm((before) => ({ ...before, ...changes }))];
}
