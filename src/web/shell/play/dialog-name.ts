export type DialogName = 'menu' | 'new' | 'number' | 'giveUp' | 'share' | 'settings';
