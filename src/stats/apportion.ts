interface Claimant {
  weight: number;
  /** The most that it can take. */
  most: number;
}

/** Deals out `total` whole units: up to `floor` each in turn, the heaviest first, then by weight (Sainte-Laguë). */
export function apportion(total: number, claimants: readonly Claimant[], floor: number): number[] {
  const seats = claimants.map((claimant) => ({ ...claimant, taken: 0 }));
  const turn = (seat: (typeof seats)[number]): number => Math.min(seat.taken, floor);
  const quotient = (seat: (typeof seats)[number]): number => seat.weight / (seat.taken + 0.5);
  for (let dealt = 0; dealt < total; dealt++) {
    let next: (typeof seats)[number] | undefined;
    for (const seat of seats) {
      if (seat.taken < seat.most && (!next || (turn(next) - turn(seat) || quotient(seat) - quotient(next)) > 0))
        next = seat;
    }
    if (!next) break;
    next.taken++;
  }
  return seats.map(({ taken }) => taken);
}
