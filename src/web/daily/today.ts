import { createSubscriber } from 'svelte/reactivity';
import { dayOf } from '../../core/calendar.ts';

const subscribe = createSubscriber((update) => {
  const timer = setInterval(update, 60_000);
  document.addEventListener('visibilitychange', update);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', update);
  };
});

/** YYYYMMDD. Reactive, since an installed app stays open overnight. */
export function today(): number {
  subscribe();
  return dayOf(new Date());
}
