<script lang="ts">
  import { untrack, type Component } from 'svelte';
  import type { Diagnostic } from '../../../core/message.ts';
  import { fail } from '../../../core/result.ts';
  import type { Localized } from '../../../i18n/language.ts';
  import { shellTexts } from '../../../i18n/shell.ts';
  import { covers } from '../../../records/lineage.ts';
  import { storageChanges } from '../../storage/changes.svelte.ts';
  import { database, records } from '../../storage/device.ts';
  import { showProblems } from '../notices.svelte.ts';
  import Trouble from '../pages/Trouble.svelte';
  import { playAddress, router, type Route } from '../router.svelte.ts';
  import { localized } from '../words.ts';
  import { followOtherTabs } from './autosave.ts';
  import { loadKind } from './games.ts';
  import type { RunningGame } from './running-game.svelte.ts';
  import { sitDown } from './sitting.ts';

  interface Table {
    readonly running: RunningGame;
    readonly Screen: Component<{ running: RunningGame }>;
  }

  let table = $state.raw<Table>();
  let problems = $state.raw<Diagnostic[]>();
  /** The title of the game whose first deal is being looked for. */
  let seeking = $state.raw<Localized>();
  let seatedBlind = false;

  $effect(() => {
    const { route } = router;
    untrack(() => void follow(route));
  });

  $effect(() => {
    const running = table?.running;
    if (running) describe(running);
  });

  $effect(() => {
    const running = table?.running;
    return () => running?.close();
  });

  $effect(() => table && followOtherTabs(table.running.recorder));

  $effect(() => {
    void storageChanges.count;
    untrack(() => table && void catchUp(table.running));
  });

  /** A backup, or a database that was held up, may have a later stage of the game, or the game that was asked for. */
  async function catchUp(running: RunningGame): Promise<void> {
    if (running.recorder.isUntouched && seatedBlind) return follow(router.route);
    const stages = await records.stagesOf(running.recordId);
    const later = stages.find((stage) => covers(stage, running.record) && !covers(running.record, stage));
    if (later) running.catchUp(later);
  }

  async function follow(route: Route): Promise<void> {
    const seated = await seat(route).catch(() => fail([shellTexts.error('notLoaded')]));
    const kind = seated.ok ? await loadKind(seated.value.definition.id) : undefined;
    if (route !== router.route) return;
    seeking = undefined;
    if (seated.ok) {
      seatedBlind = database.isHeldUp;
      table = { running: seated.value, Screen: kind?.Screen as Table['Screen'] };
    } else if (table) {
      showProblems(seated.error);
      describe(table.running);
    } else {
      problems = seated.error;
    }
  }

  async function seat(route: Route): ReturnType<typeof sitDown> {
    if (route.page !== 'link') return sitDown(route, ({ title }) => (seeking = title));
    const { admitLink } = await import('./links.ts');
    const admitted = await admitLink(route.parts[0] ?? '');
    return admitted.ok
      ? sitDown({ ...route, parts: [admitted.value.game], recordId: admitted.value.id })
      : admitted;
  }

  function describe({ definition, deal, recordId }: RunningGame): void {
    const address = playAddress(definition.id, deal);
    const described = location.hash === address && history.state?.recordId === recordId;
    if (!described) router.describe(address, recordId);
  }
</script>

<svelte:window onpagehide={() => table?.running.pause()} />
<svelte:document onvisibilitychange={() => document.hidden && table?.running.pause()} />
<svelte:head>
  <title>{table ? `${localized(table.running.record.title)} · Spieltisch` : 'Spieltisch'}</title>
</svelte:head>

{#if seeking}
  {#await import('./Waiting.svelte') then { default: Waiting }}<Waiting title={seeking} />{/await}
{:else if table}
  <!-- A screen keeps one RunningGame, and one set of rules, for as long as it lives. -->
  {#each [table] as { running, Screen } (running)}
    {const game = $derived(running.game)}
    {#key game}<Screen {running} />{/key}
  {/each}
{:else if problems}
  <Trouble {problems} />
{/if}
