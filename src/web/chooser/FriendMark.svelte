<!-- @component Tells a game that a friend sent from those that the player made. -->
<script lang="ts">
  import Gift from '@lucide/svelte/icons/gift';
  import { chooserTexts } from '../../i18n/chooser.ts';
  import { translator } from '../shell/words.ts';

  const t = translator(chooserTexts);
</script>

<span><Gift size={14} aria-hidden="true" />{t('friend')}</span>

<style>
  span {
    display: inline-flex;
    gap: 0.3125rem;
    align-items: center;
    color: var(--accent);
  }
</style>
