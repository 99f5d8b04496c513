// Trains the networks that judge positions. docs/contributing/training.md says how.
import { Argument, program } from 'commander';
import { writeFileSync } from 'node:fs';
import { Random } from '#worker/core/random.ts';
import { battlefieldCourse } from './battlefield.ts';
import type { Course } from './course.ts';
import { fit } from './fit.ts';
import { appendLesson, readLessons } from './lessons.ts';
import { rocketStrikeCourse } from './rocket-strike.ts';
import { steamDieselCourse } from './steam-diesel.ts';

const COURSES: Readonly<Record<string, Course>> = {
  battlefield: battlefieldCourse,
  'rocket-strike': rocketStrikeCourse,
  'steam-diesel': steamDieselCourse,
};
const DECIMALS = 3;

const gameArgument = new Argument('<game>').choices(Object.keys(COURSES));

program
  .command('play')
  .description('add games of self-play to a file of lessons')
  .addArgument(gameArgument)
  .arguments('<games> <seed> <file>')
  .action((game: string, games: string, seed: string, file: string) => {
    const random = new Random(Number(seed));
    for (let count = 0; count < Number(games); count++) appendLesson(file, COURSES[game].play(random));
  });

program
  .command('fit')
  .description('train a new network on files of lessons, and write its weights')
  .addArgument(gameArgument)
  .arguments('<epochs> <weights-file> <files...>')
  .action((game: string, epochs: string, weightsFile: string, files: string[]) => {
    const weights = fit(files.flatMap(readLessons), COURSES[game], Number(epochs), console.log);
    writeFileSync(
      weightsFile,
      JSON.stringify(Array.from(weights, (weight) => Number(weight.toFixed(DECIMALS)))),
    );
  });

program.parse();
