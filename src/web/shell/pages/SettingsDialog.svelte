<script lang="ts">
  import { faceOf, ACE, KING } from '../../../core/cards.ts';
  import { LANGUAGES } from '../../../i18n/language.ts';
  import { settingsTexts } from '../../../i18n/settings.ts';
  import { shellTexts } from '../../../i18n/shell.ts';
  import { dealChoice } from '../../assistant/deal-choice.ts';
  import Card from '../../cards/Card.svelte';
  import Chip from '../../vingt-et-un/Chip.svelte';
  import { CHOICES, settings } from '../settings.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Segments from '../ui/Segments.svelte';
  import Switch from '../ui/Switch.svelte';
  import { translator } from '../words.ts';
  import Backup from './Backup.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const t = translator(settingsTexts);
  const shell = translator(shellTexts);

  const LANGUAGE_NAMES = { en: 'English', de: 'Deutsch' };
  const SAMPLE = [undefined, faceOf(0, KING), faceOf(3, 10), faceOf(2, KING - 1), faceOf(1, ACE)];
  const SWITCHES = ['sound', 'autoplay', 'testMode', 'leftHand'] as const;

  let previewWidth = $state(0);
  const cardWidth = $derived(Math.min(72, Math.max(36, (previewWidth - 96) / SAMPLE.length)));
</script>

{#snippet choice(name: keyof typeof CHOICES)}
  <div class="choice">
    <span aria-hidden="true">{t(name)}</span>
    <Segments
      label={t(name)}
      values={CHOICES[name]}
      nameOf={(value) => t(`${name}_${value}` as Parameters<typeof t>[0])}
      bind:value={settings[name]}
    />
  </div>
{/snippet}

<Dialog title={shell('settings')} wide {onclose}>
  <div class="choice">
    <span aria-hidden="true">{t('language')}</span>
    <Segments
      label={t('language')}
      values={LANGUAGES}
      nameOf={(code) => LANGUAGE_NAMES[code]}
      bind:value={settings.language}
    />
  </div>

  <section>
    <h3>{t('look')}</h3>
    <div class="preview felt" bind:clientWidth={previewWidth}>
      {#each SAMPLE as face (face)}<Card {face} width={cardWidth} />{/each}
      <Chip value={25} size={40} style={settings.chipStyle} />
    </div>
    {@render choice('felt')}
    {@render choice('cardBack')}
    {@render choice('faceStyle')}
    {@render choice('chipStyle')}
    <Switch label={t('fourColours')} note={t('fourColoursNote')} bind:checked={settings.fourColours} />
    {@render choice('readings')}
    {@render choice('theme')}
    {@render choice('motion')}
  </section>

  <section>
    <h3>{t('play')}</h3>
    {#each SWITCHES as name (name)}
      <Switch label={t(name)} note={t(`${name}Note`)} bind:checked={settings[name]} />
    {/each}
    <Switch
      label={t('winnableDeals')}
      note={t('winnableDealsNote')}
      bind:checked={
        () => dealChoice.value !== 'random', (on) => (dealChoice.value = on ? 'winnable' : 'random')
      }
    />
  </section>

  <section>
    <h3>{t('backup')}</h3>
    <Backup />
  </section>
</Dialog>

<style>
  section {
    display: grid;
    gap: 0.625rem;
    margin-top: 1.5rem;
  }

  h3 {
    color: var(--accent);
    font-size: 1.125rem;
  }

  .choice {
    display: grid;
    gap: 0.25rem 1rem;
    align-items: center;
  }

  .preview {
    display: flex;
    gap: 0.375rem;
    align-items: center;
    justify-content: center;
    padding: 0.875rem 0;
    border-radius: var(--radius);
    background: radial-gradient(var(--felt) 40%, var(--felt-deep));
  }

  @media (width >= 560px) {
    .choice {
      grid-template-columns: 9rem 1fr;
    }
  }
</style>
