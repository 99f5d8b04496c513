/** A typed skirmish map, so that a change of the generator changes no test. */
export const SKIRMISH = `Mines: west 2,6 east 25,11 neutral 7,11 20,6 13,12
Wells: west 2,11 east 25,6 neutral 7,3 20,14 14,5
Row-3: 10-11
Row-4: 9-12
Row-5: 9-12
Row-6: 9-12
Row-7: 9-11 16-17
Row-8: 9-11 16-18
Row-9: 9-11 16-18
Row-10: 10-11 16-18
Row-11: 15-18
Row-12: 15-18
Row-13: 15-18
Row-14: 16-17`;

/** West's fourth turn, with 16 of each resource. East's two vehicles have come close. */
export const CLASH = `lots west; headquarters 4,8
  deploy diesel-medium 6,9; deploy steam-light 6,7; deploy diesel-car 6,8; deploy infantry 6,11
  deploy builder 5,8; deploy engineer 6,6; deploy steam-mechanic 5,7; end
  headquarters 22,9; deploy steam-car 21,7; deploy steam-light 21,8; end
  end; move 21,7 14,7; end
  end; move 14,7 8,7; end
  end; move 21,8 19,8; fire 8,7 6,7; end`;

export const LARGEST = `Map: 72x128
Mines: west 10,30 east 117,41 neutral 52,30 75,41 63,20
Wells: west 10,41 east 117,30 neutral 52,41 75,30 64,51
${Array.from({ length: 12 }, (_, row) => `Row-${26 + row}: ${47 + (row % 2)}-50`).join('\n')}`;

export const LARGEST_ARMIES = `lots west; headquarters 42,33
  deploy infantry 45,31; deploy infantry 45,32; deploy steam-car 44,32; deploy diesel-light 44,35; end
  headquarters 85,38; deploy infantry 84,38; end`;
