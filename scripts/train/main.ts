// Makes a game's weights again. docs/contributing/training.md says how.
import { Argument, program } from 'commander';
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { Random } from '#worker/core/random.ts';
import { battlefieldRecipe } from './battlefield.ts';
import { leviathanRecipe } from './leviathan.ts';
import type { Recipe } from './recipe.ts';
import { rocketStrikeRecipe } from './rocket-strike.ts';
import { steamDieselRecipe } from './steam-diesel.ts';

const RECIPES: Readonly<Record<string, Recipe>> = {
  battlefield: battlefieldRecipe,
  leviathan: leviathanRecipe,
  'steam-diesel': steamDieselRecipe,
  'rocket-strike': rocketStrikeRecipe,
};

await program
  .name('npm run train --')
  .description('make a game’s weights from nothing, and write its weights.json')
  .addArgument(new Argument('<game>').choices(Object.keys(RECIPES)))
  .option('--seed <seed>', 'fixes every game and every fit', Number, 1)
  .option('--scale <factor>', 'multiplies the counts of games', Number, 1)
  .action(async (game: string, { seed, scale }: { seed: number; scale: number }) => {
    const report = (line: string): void => console.log(`${process.uptime().toFixed(0)} s: ${line}`);
    const recipe = `npm run train -- ${game} --seed ${seed}${scale === 1 ? '' : ` --scale ${scale}`}`;
    const made = { recipe, ...RECIPES[game](new Random(seed), scale, report) };
    const filepath = `src-worker/games/${game}/ai/weights.json`;
    writeFileSync(
      filepath,
      await format(JSON.stringify(made), { ...(await resolveConfig(filepath)), filepath }),
    );
  })
  .parseAsync();
