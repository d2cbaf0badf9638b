import { analysisOf } from '../patience/analysis/analysis.ts';
import { BASE_RANK, compile, type CompiledRules } from '../patience/engine/compile.ts';
import type { PatienceGame } from '../patience/game.ts';
import type { PatienceState } from '../patience/state.ts';
import { styleOf, type Style } from './cost/styles.ts';
import type { Aim, Setting } from './prunings/choose.ts';
import { PRUNINGS, type PruningName } from './prunings/pruning.ts';
import { homesAreTidy } from './prunings/strays.ts';
import { findTalon, type Talon } from './prunings/talon.ts';
import { Course } from './search/course.ts';

const plans = new WeakMap<PatienceGame, Plan>();

/** It is kept from call to call, so that a call starts at once. */
export function planFor(game: PatienceGame): Plan {
  const plan = plans.get(game) ?? new Plan(game.compiled);
  plans.set(game, plan);
  return plan;
}

/** What the solver has worked out about one game. */
export class Plan {
  readonly style: Style;
  readonly hasEasierGame: boolean;
  /** With a counter to spare. */
  private readonly real: CompiledRules;
  private readonly enabled: ReadonlySet<PruningName>;
  private readonly talon: Talon | undefined;
  private readonly spaces = new Map<string, Course>();

  constructor(real: CompiledRules, prunings: readonly PruningName[] = PRUNINGS, style = styleOf(real)) {
    this.real = compile(real.rules, 1);
    this.enabled = new Set(prunings);
    this.talon = this.enabled.has('talon') ? findTalon(real) : undefined;
    this.style = style;
    this.hasEasierGame = this.enabled.has('easierGame') && this.talon?.isFree === false;
  }

  spaceFor(state: PatienceState, aim: Aim): Course {
    const setting = this.settingOf(state, aim);
    const name = `${aim} ${setting.base} ${setting.lanes !== undefined} ${setting.hasTidyHomes}`;
    const space = this.spaces.get(name) ?? new Course(setting, aim);
    this.spaces.set(name, space);
    return space;
  }

  private settingOf(state: PatienceState, aim: Aim): Setting {
    const { real, enabled } = this;
    // The beam goes from click to click.
    const keepsClicks = aim === 'explain' || (aim === 'win' && this.style.stageEfforts !== undefined);
    const talon = keepsClicks ? undefined : this.talon;
    const base = state.counters[BASE_RANK];
    const lanes = analysisOf(real).lanes(base);
    return {
      compiled: talon?.compiled ?? real,
      enabled,
      talon,
      base,
      lanes: lanes?.holdIn(state) ? lanes : undefined,
      hasTidyHomes: homesAreTidy(real, state),
    };
  }
}
