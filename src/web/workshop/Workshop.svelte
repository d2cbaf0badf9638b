<!-- The screen at #/workshop. It finds the rule file that the address names, and puts it on the bench. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { shellTexts } from '../../i18n/shell.ts';
  import { fail } from '../../core/result.ts';
  import { isDeleted } from '../../records/own-game.ts';
  import { showProblems } from '../shell/notices.svelte.ts';
  import { router, type Route } from '../shell/router.svelte.ts';
  import { ownGames, textOf } from '../storage/own-games.svelte.ts';
  import { ownGameAddress } from './addresses.ts';
  import Bench from './Bench.svelte';
  import { findSource } from './opening.ts';
  import { Workbench } from './workbench.svelte.ts';

  let bench = $state.raw<Workbench>();

  async function open(route: Route, parts = route.parts): Promise<void> {
    const source = await findSource(parts).catch(() => fail([shellTexts.error('notLoaded')]));
    if (route !== router.route || route.page !== 'workshop') return;
    if (!source.ok) {
      showProblems(source.error);
      return bench ? undefined : open(route, []);
    }
    const { id } = source.value;
    if (id) router.describe(ownGameAddress(id));
    bench = new Workbench(source.value);
  }

  $effect(() => {
    const { route } = router;
    untrack(() => open(route));
  });

  // The game on the bench may be changed in another tab, or deleted.
  const stored = $derived(ownGames.find(bench?.manuscript.id));
  const storedText = $derived(stored && textOf(stored));
  const isGone = $derived(stored !== undefined && isDeleted(stored));

  $effect(() => {
    if (isGone) untrack(() => router.go('#/workshop', undefined, { replace: true }));
  });

  $effect(() => {
    const text = storedText;
    untrack(() => {
      if (!bench || text === undefined || text === bench.text) return;
      bench.manuscript.follow(text);
      bench.checkSoon();
    });
  });
</script>

<!-- Another tab may export the text as it stands. -->
<svelte:document onvisibilitychange={() => bench?.manuscript.seal()} />

{#if bench}
  {#key bench}<Bench {bench} />{/key}
{/if}
