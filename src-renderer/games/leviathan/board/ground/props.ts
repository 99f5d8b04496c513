// The things that scenery is made of, in daylight colours. None is green or round, as slime and spawn are.
import { oval, type Layer } from '#renderer/play/drawing/paths.ts';

export interface Part extends Layer {
  /** Snow lies only while it falls. A light is drawn over the dark, with a halo round the prop. */
  readonly only?: 'snow' | 'dark';
}

/** Drawn around the origin, about 60 wide. */
type Prop = readonly Part[];

export const fill = (colour: string, path: string): Part => ({ colour, path });
export const line = (colour: string, width: number, path: string, dashes?: string): Part => ({
  colour,
  width,
  path,
  dashes,
});
const snow = (path: string): Part => ({ colour: '#fbfdff', path, only: 'snow' });
const light = (path: string, colour = '#ffd77a'): Part => ({ colour, path, only: 'dark' });
const shadow = (radius: number, y: number): Part => fill('#10203a30', oval(5, y, radius, 6));

const WINDOWS = 'M-19 3h8v8h-8zM11 3h8v8h-8z';
const PORTHOLES = 'M-7-44 0-52 7-44 6-36H-6z';

export const PROPS = {
  drift: [
    fill('#ffffffb0', 'M-48 6Q-14-16 12-6T52 4Q0-1-48 6z'),
    fill('#8fa9c640', 'M-48 6Q0-1 52 4 6 14-48 6z'),
  ],
  heath: [
    fill('#a4877355', 'M-44 2-26-9-4-7 14-13 42-3 30 6 6 5-12 11z'),
    line('#7d5f4e', 1.6, 'M-20 2l-4-9M-18 2v-11M-16 2l5-8M14 0l-4-8M16 0l2-10M18 0l6-6'),
  ],
  spruce: [
    shadow(19, 27),
    line('#4a382e', 5, 'M0 18V28'),
    fill('#35566a', 'M0-34 12-13H7L18 4H11L23 21H-23L-11 4H-18L-7-13H-12z'),
    fill('#223b4e', 'M0-34 12-13H7L18 4H11L23 21H2z'),
    fill('#eef5fb', 'M0-34 8-20 2-22-3-17-9-18zM-7-10 5-8-4-3-15 0zM-11 7 6 9-5 13-20 17z'),
  ],
  boulder: [
    shadow(25, 14),
    fill('#8b8f99', 'M-24 14-19-6-4-16 15-10 25 13 3 17z'),
    fill('#5f6470', 'M15-10 25 13 3 17 4-1z'),
    fill('#b4b8c0', 'M-19-6-4-16 15-10 4-1z'),
    snow('M-21-3-4-18 16-11 18-4 5 1-6-3z'),
  ],
  pebbles: [
    fill('#6f6a66a0', 'M-22 2l4-6 8 1 2 6-8 2zM6-12l5-3 6 3-2 5-7 0zM10 12l3-5 7 1 1 5z'),
    fill('#ffffff70', 'M-6 12l3-4 5 2-1 4zM-12-14l4-2 3 3-4 2z'),
  ],
  hut: [
    shadow(33, 21),
    fill('#8a4f3c', 'M-26-4H26V21H-26z'),
    fill('#3a2c2c', `M-5 4H5V21H-5zM12-30h7v14h-7z${WINDOWS}`),
    fill('#e9f0f7', 'M-32-2-21-22H21L32-2z'),
    line('#ffffff90', 4, 'M16-34q-5-7 2-11t3-11'),
    light(WINDOWS),
  ],
  wave: [line('#cfe8f580', 2.2, 'M-24 0q6-6 12 0t12 0t12 0t12 0')],
  floe: [
    fill('#8cc0d8', 'M-27 1-12-10 16-8 28 5 12 18-18 15z'),
    fill('#f3f9fc', 'M-27-3-12-15 16-13 28 0 12 12-18 9z'),
    line('#b5d6e6', 1.5, 'M-4-14 0-3-7 3'),
  ],
  driftwood: [
    line('#10203a28', 7, 'M-24 9 28 0'),
    line('#7b634e', 6, 'M-26 5 26-4'),
    line('#7b634e', 3, 'M6-1 17-14M-10 3-3 12'),
  ],
  boat: [
    shadow(36, 14),
    fill('#9a4636', 'M-36-6H38L25 14H-29z'),
    line('#f0e6d4', 3, 'M-34-2H34'),
    line('#4a382e', 3, 'M4-6V-40M4-34 26-8'),
    fill('#e9e2d2', 'M-22-20H-4V-6H-22z'),
    light('M-17-17h8v6h-8z'),
  ],
  lighthouse: [
    shadow(26, 42),
    fill('#5f6470', 'M-26 44-16 32H17L27 44z'),
    fill('#f4f1ea', 'M-14 36-8-20H8L14 36z'),
    fill('#b8433a', 'M-12.5 22-11 9H11L12.5 22zM-10-3-9-13H9L10-3zM-11-33 0-44 11-33z'),
    fill('#39424e', 'M-7-33H7V-23H13V-19H-13V-23H-7z'),
    light('M-5-32H5V-23H-5z'),
    light('M0-28 110-52V-4zM0-28-46-38V-18z', '#ffe9a850'),
  ],
  pool: [
    fill('#4b4238', 'M-58 0-36-13-6-11 18-19 52-9 60 3 30 10 4 17-34 12z'),
    fill('#7f9cad', 'M-52 2-34-8-5-6 19-14 49-5 54 3 28 8 3 14-32 10z'),
    line('#d6e4ea', 1.6, 'M-28 1h22M8-4h26M0 7h14'),
  ],
  reeds: [
    line('#d2b872', 2.2, 'M-8 22Q-10 2-22-8M-3 22Q-4-2-9-20M1 22V-24M5 22Q7 0 12-16M9 22Q13 6 24-2'),
    line('#4b2c1c', 5, 'M-8-16-11-27M1-20V-32M11-12 15-23'),
  ],
  snag: [
    shadow(16, 30),
    line('#352c29', 7, 'M0 30-2 2'),
    line('#352c29', 3.5, 'M-2 4 2-16-3-33M-2 8-16-6-19-22M1-10 15-19 19-32M0 14 15 5 25 6M-16-6-27-8'),
    line('#b9b6a4', 1.6, 'M15-18v13M-22-7v14M20 6v9'),
  ],
  lantern: [line('#352c29', 3, 'M-6 26V-14H4'), fill('#d9c9a0', 'M-1-11H9V2H-1z'), light('M-1-11H9V2H-1z')],
  pit: [
    fill('#c2a08a', oval(0, 0, 30, 17)),
    fill('#4b3733', oval(0, -1, 24, 12)),
    fill('#76584c', 'M-20 5Q2-8 23 2 6 17-20 5z'),
  ],
  crag: [
    shadow(27, 19),
    fill('#7d5c50', 'M-27 19-17-8-9-2 1-29 14-6 19-11 28 19z'),
    fill('#48343a', 'M1-29 14-6 19-11 28 19H5L7-3zM-17-8-9-2-13 19z'),
    snow('M1-30 9-14 2-17-5-12z'),
  ],
  vent: [
    line('#2e2023', 6, 'M-28 8-12 0-2 6 10-5 27-7M-2 6 3 16'),
    line('#e2642c', 2, 'M-24 6-12 0-2 6 10-5 23-7'),
    light('M-22 5-12-2-2 4 10-7 22-7 11-3-2 8-12 2z', '#ffb04a'),
  ],
  shell: [
    shadow(32, 24),
    fill('#6e3c30', 'M-10-20 4-26 12-14 28-18V18H-10z'),
    fill('#d8b296', 'M-28 24V-28L-16-31-11-17-2-13 2-2 13 1 18 12 26 14V24z'),
    fill('#33363e', 'M-23-19h7v10h-7zM-23-2h7v10h-7zM-10-2h7v10h-7zM2 11h8v13H2z'),
    line('#7a4630', 1.8, 'M-8-15l3-12M7-1l5-9M21-17l2-10'),
    snow('M-29-28-16-33-10-18-1-15 3-3 14-1 13 4 0 1-4-10-14-14-18-27zM-32 25Q-18 14-4 25z'),
  ],
  debris: [
    fill('#5c6068', 'M-22 8-14-4-2 0 0 10zM6-6l9-6 8 7-9 5z'),
    fill('#c4c0b6', 'M-8 10-2-3 11 3 9 13zM-20-9l7-4 2 5-6 3z'),
    line('#7a4630', 2, 'M4 2 24 10'),
  ],
  fire: [
    fill('#33363e', 'M-16 14-9 5H10L17 14z'),
    line('#3c3f4860', 8, 'M1-12q-7-10 2-17t4-16'),
    fill('#e2642c', 'M-10 8Q-13-3-4-9L-2-3Q0-13 4-19 14-4 10 8z'),
    light('M-5 8Q-7 0 2-9 8 1 5 8z'),
  ],
  tower: [
    shadow(30, 34),
    fill('#dcd6c8', 'M-23 34V-30H-14V-22H-5V-31L5-24 9-10 23-4V34z'),
    fill('#6d7078', 'M8-13 9-10 23-4V34H8z'),
    fill('#33363e', 'M-13-12h6v13h-6zM-10 34V20q6-9 12 0V34z'),
    snow('M-24-33h11v5h-11zM-5-33 6-26 10-12 24-6V-1L7-7 2-21-5-26z'),
  ],
  crevasse: [
    fill('#f6fcff', 'M-72 2-40-12-18-8 4-18 34-9 74-5 38 7 12 5-8 15-36 5z'),
    fill('#4d9cc9', 'M-68 1-39-8-18-4 4-13 33-5 70-4 37 4 11 2-8 11-35 2z'),
    fill('#17497a', 'M-52 1-37-2-17 1 4-6 31-1 54-2 36 4 11 2-8 11-35 2z'),
  ],
  serac: [
    shadow(27, 21),
    fill('#f3fbff', 'M-26 21-21-8-11-1-4-33 11-19 13-3 21-11 27 21z'),
    fill('#6db6dc', 'M-4-33 11-19 13-3 21-11 27 21H3L1-12zM-21-8-11-1-14 21H-18z'),
    fill('#3f8cc0', 'M13-3 21-11 27 21H15z'),
  ],
  crack: [line('#4d9cc9', 1.6, 'M-50 6-24-2-8 5 14-6 48-2M-8 5 0 20M14-6 20-19')],
  beacon: [fill('#2c3038', 'M-6-4H6L8 5H-8z'), fill('#e8b23c', 'M-4-6H4V1H-4z'), light('M-4-6H4V1H-4z')],
  hangar: [
    shadow(44, 22),
    fill('#a9b2bb', 'M-40 22V4Q-36-24 0-24T40 4V22z'),
    fill('#39424e', 'M-22 22V-4H22V22z'),
    line('#7b8590', 2, 'M-31 22V-10M31 22V-10M0-4V22'),
    snow('M-41 3Q-37-27 0-27T41 3Q28-16 0-15T-41 3z'),
    light('M-19 0H-3V22H-19z'),
  ],
  cargo: [
    shadow(30, 16),
    fill('#a8553a', 'M-28 0H4V16H-28z'),
    fill('#456d92', 'M6 0H30V16H6zM-16-17H16V-1H-16z'),
    line('#00000038', 1.5, 'M-21 2v12M-13 2v12M-5 2v12M14 2v12M22 2v12M-8-15v12M0-15v12M8-15v12'),
    snow('M-17-20H17v5H-17zM-29-2h13v4h-13zM16-2h15v4H16z'),
  ],
  mast: [
    shadow(16, 30),
    line('#d5dae0', 2, 'M-11 30 0-14 11 30M-8 18H8L-5 6H5M-11 30 8 18'),
    fill('#eef1f4', 'M-15-30Q-18-8 8-12z'),
    line('#d5dae0', 1.6, 'M-5-19 5-31'),
    light('M2-35h6v6H2z', '#ff6a5a'),
  ],
  shuttle: [
    fill('#10203a40', 'M6-50 20-4 46 34V46H-32V34L-8-4z'),
    fill('#b9c2cc', 'M-10-14-38 28V40H38V28L10-14z'),
    fill('#f4f6f8', 'M0-62Q13-50 13-26V44H-13V-26Q-13-50 0-62z'),
    fill('#d9642f', 'M-38 28-32 19V40H-38zM38 28 32 19V40H38zM-2 14H2V46H-2z'),
    fill('#2c3a4c', `${PORTHOLES}M-11 44h8v7h-8zM3 44h8v7H3z`),
    light(PORTHOLES, '#a8e8ff'),
  ],
} satisfies Record<string, Prop>;
