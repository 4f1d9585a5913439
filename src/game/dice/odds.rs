//! The chance of each total.

use super::chances::{Budget, Chances, NEGLIGIBLE};
use super::pool::{Explosion, MAX_ROLLS, Pool};
use super::program::{Action, Step};
use super::span::Span;
use crate::Result;
use crate::memory::{collected, reserved, zeroed};

/// Totals or values in rising order, with their chances.
type Odds = Vec<(i64, f64)>;

pub(super) fn of(steps: &[Step]) -> Result<Odds> {
    let (mut operands, budget) = (Vec::<Odds>::new(), &mut Budget::new());
    for &Step { action, ref pool } in steps {
        let odds = match action {
            Action::Number => vec![(pool.count, 1.0)],
            Action::Roll => {
                let chances = of_pool(pool, budget)?;
                collected(chances.iter().count(), chances.iter(), "dice")?
            }
            _ => {
                let pair = operands.split_off(operands.len() - 2);
                of_operation(action, &pair[0], &pair[1], budget)?
            }
        };
        operands.push(odds);
    }
    Ok(operands.swap_remove(0))
}

fn of_operation(action: Action, a: &Odds, b: &Odds, budget: &mut Budget) -> Result<Odds> {
    let mut odds = match action {
        Action::Least | Action::Greatest => of_extreme(action, a, b, budget)?,
        _ if action.is_test() => of_test(action, a, b),
        _ => of_arithmetic(action, a, b, budget)?,
    };
    odds.retain(|&(_, chance)| chance >= NEGLIGIBLE);
    Ok(odds)
}

fn of_arithmetic(action: Action, a: &Odds, b: &Odds, budget: &mut Budget) -> Result<Odds> {
    let span = |odds: &Odds| Span::new(odds[0].0, odds[odds.len() - 1].0);
    let (totals, pairs) = (action.on_bounds(span(a), span(b)), a.len() as i64 * b.len() as i64);
    let results =
        a.iter().flat_map(|&(x, p)| b.iter().map(move |&(y, q)| (action.on(x, y), p * q)));
    budget.spend(a.len(), 5 * b.len())?;
    if totals.len() <= pairs {
        let mut chances: Vec<f64> = zeroed(budget.room(totals.len(), 0)?, "dice")?;
        results.for_each(|(total, chance)| chances[(total - totals.least) as usize] += chance);
        return collected(chances.len(), (totals.least..).zip(chances), "dice");
    }
    // The totals are sparse, as those of d6 * 1000000 are.
    let results = collected(budget.room(pairs, 0)?, results, "dice")?;
    // Indices are sorted, since sorting the pairs takes a kilobyte of stack at each depth.
    let mut order = collected(results.len(), 0..results.len() as u32, "dice")?;
    let result = |&index: &u32| results[index as usize];
    order.sort_unstable_by_key(|index| (result(index).0, result(index).1.to_bits()));
    let sum = |alike: &[u32]| (result(&alike[0]).0, alike.iter().map(|at| result(at).1).sum());
    collected(order.len(), order.chunk_by(|a, b| result(a).0 == result(b).0).map(sum), "dice")
}

fn of_extreme(action: Action, a: &Odds, b: &Odds, budget: &mut Budget) -> Result<Odds> {
    let mut odds = reserved(a.len() + b.len(), "dice")?;
    let add = |total, chances: [f64; 3]| odds.push((total, chances.iter().sum()));
    if action == Action::Greatest {
        for_each_greater(a.iter().copied(), b.iter().copied(), add);
    } else {
        let negated = |&(total, chance): &(i64, f64)| (-total, chance);
        for_each_greater(a.iter().rev().map(negated), b.iter().rev().map(negated), add);
        odds.reverse();
        odds.iter_mut().for_each(|outcome| *outcome = negated(outcome));
    }
    budget.room(odds.len() as i64, 0)?;
    Ok(odds)
}

fn of_test(action: Action, a: &Odds, b: &Odds) -> Odds {
    let mut odds = vec![(0, 0.0), (1, 0.0)];
    for_each_greater(a.iter().copied(), b.iter().copied(), |_, chances| {
        for (lead, chance) in [1, 0, -1].into_iter().zip(chances) {
            odds[action.on(lead, 0) as usize].1 += chance;
        }
    });
    odds
}

/// Gives each total in rising order, with the chances that it is the greater of the two and comes
/// from `a` alone, from both, and from `b` alone.
fn for_each_greater<I: Iterator<Item = (i64, f64)>>(
    a: I,
    b: I,
    mut visit: impl FnMut(i64, [f64; 3]),
) {
    let (mut sides, mut below) = ([a.peekable(), b.peekable()], [0.0; 2]);
    while let Some(total) = sides.iter_mut().filter_map(|side| Some(side.peek()?.0)).min() {
        let [p, q] = sides.each_mut().map(|side| side.next_if(|it| it.0 == total));
        let [p, q] = [p, q].map(|outcome| outcome.map_or(0.0, |(_, chance)| chance));
        visit(total, [p * below[1], p * q, q * below[0]]);
        below = [below[0] + p, below[1] + q];
    }
}

/// One die: a run of the highest face, each of which explodes, and then a last face.
struct OneDie {
    top: i64,
    /// The chance that a roll explodes.
    explodes: f64,
    /// The faces that do not.
    others: Odds,
    /// The chance that a run reaches each length.
    runs: Odds,
}

impl OneDie {
    fn new(pool: &Pool, budget: &mut Budget) -> Result<OneDie> {
        let mut others = of_roll(pool, budget)?;
        let (top, explodes) = others.pop_if(|_| pool.can_explode()).unwrap_or((0, 0.0));
        let runs = std::iter::successors(Some(1.0), |chance| Some(chance * explodes));
        let runs: Odds = (0..MAX_ROLLS).zip(runs).take_while(|it| it.1 >= NEGLIGIBLE).collect();
        budget.room((runs.len() * others.len()) as i64, others.len())?;
        Ok(OneDie { top, explodes, others, runs })
    }

    /// The chance that it is stopped, after the most rolls that it may make.
    fn stopped(&self) -> Option<f64> {
        let (_, longest) = self.runs.get(MAX_ROLLS as usize - 1)?;
        Some(longest * self.explodes)
    }

    /// Each run and last face, with their chance.
    fn throws(&self) -> impl Iterator<Item = (i64, i64, f64)> {
        let ends =
            |&(run, p): &(i64, f64)| self.others.iter().map(move |&(last, q)| (run, last, p * q));
        let stopped = self.stopped().map(|chance| (MAX_ROLLS - 1, self.top, chance));
        self.runs.iter().flat_map(ends).chain(stopped)
    }
}

fn of_pool(pool: &Pool, budget: &mut Budget) -> Result<Chances> {
    if pool.count == 0 {
        return Ok(Chances::certain(0));
    }
    let die = OneDie::new(pool, budget)?;
    let is_separate = pool.can_explode() && pool.explosion == Explosion::Separate;
    if !pool.has_keep {
        let mut scores = Chances::none_below(pool.least_score());
        for (run, last, chance) in die.throws() {
            let score = match is_separate {
                true => run * pool.score(die.top) + pool.score(last),
                false => pool.score(run * die.top + last),
            };
            scores.add_one(score, chance, budget)?;
        }
        return scores.trimmed().repeated(pool.count, budget);
    }
    if is_separate {
        return of_kept_explosions(pool, &die, budget);
    }
    let values = die.throws().map(|(run, last, chance)| (run * die.top + last, chance));
    let values = collected(die.throws().count(), values, "dice")?;
    of_kept(pool, pool.count, &values, pool.kept_of(pool.count), budget)
}

/// The pool has some number of the highest face, and another face for each die that is not stopped.
fn of_kept_explosions(pool: &Pool, die: &OneDie, budget: &mut Budget) -> Result<Chances> {
    let (mut run, stops) = (Chances::none_below(0), die.stopped().unwrap_or(0.0));
    for &(length, chance) in &die.runs {
        run.add_one(length, chance * (1.0 - die.explodes) / (1.0 - stops), budget)?;
    }
    let mut result = Chances::none_below(0);
    for (stopped, share) in
        Chances::binomial(pool.count, stops, 1.0 - stops, &mut Budget::new())?.iter()
    {
        // Only the usual case is charged. The others are at most four, and none costs more.
        let budget = if stopped == 0 { &mut *budget } else { &mut Budget::new() };
        let (ended, mut others) = (pool.count - stopped, (0, Chances::certain(0)));
        for (tops, chance) in run.repeated(ended, budget)?.iter() {
            let tops = tops + stopped * MAX_ROLLS;
            let kept = pool.kept_of(ended + tops);
            let kept_others =
                if pool.keeps_highest { (kept - tops).max(0) } else { kept.min(ended) };
            if kept_others != others.0 {
                others = (kept_others, of_kept(pool, ended, &die.others, kept_others, budget)?);
            }
            let of_tops = (kept - kept_others) * pool.score(die.top);
            result.add(&others.1, of_tops, share * chance, budget)?;
        }
    }
    Ok(result)
}

/// The faces on which a roll can end.
fn of_roll(pool: &Pool, budget: &mut Budget) -> Result<Odds> {
    let (faces, banned) = (pool.faces, pool.banned());
    let (sides, standing) = (budget.room(faces.len(), 0)? as f64, faces.len() - banned.len());
    let by_reroll = pool.rerolled.len() as f64 / standing as f64;
    let chance = |face| (f64::from(!pool.rerolled.contains(face)) + by_reroll) / sides;
    let faces = (faces.least..=faces.most).filter(|&face| !banned.contains(face));
    collected(standing as usize, faces.map(|face| (face, chance(face))), "dice")
}

/// The result when `kept` of `count` such values are kept. Going through the values from the end
/// that is kept, it decides how many of the dice that are left show each.
fn of_kept(
    pool: &Pool,
    count: i64,
    values: &Odds,
    kept: i64,
    budget: &mut Budget,
) -> Result<Chances> {
    if kept == 0 {
        return Ok(Chances::certain(0));
    }
    let scores = values.iter().map(|&(value, chance)| (pool.score(value), chance, 0.0));
    let mut values = collected(values.len(), scores, "dice")?;
    if !pool.keeps_highest {
        values.reverse();
    }
    // Each with the chance of all that come after it, which are those before it here.
    let mut sum = 0.0;
    for (_, chance, later) in &mut values {
        (*later, sum) = (sum, sum + *chance);
    }

    // Sum i is over the ways in which exactly i dice are settled, and the last over all that are done.
    let least_score = pool.least_score();
    let sums = (0..=kept).map(|dice| Chances::none_below(dice * least_score));
    let mut sums = collected(kept as usize + 1, sums, "dice")?;
    sums[0] = Chances::certain(0);
    for &(score, chance, later) in values.iter().rev() {
        budget.spend(kept as usize, 4)?;
        for settled in (0..kept).rev() {
            if sums[settled as usize].is_empty() {
                continue;
            }
            let emptied = Chances::none_below(settled * least_score);
            let sum = std::mem::replace(&mut sums[settled as usize], emptied).trimmed();
            let (wanted, mut enough) = (kept - settled, 0.0);
            for (dice, share) in Chances::binomial(count - settled, chance, later, budget)?.iter() {
                match dice < wanted {
                    true => {
                        sums[(settled + dice) as usize].add(&sum, dice * score, share, budget)?
                    }
                    false => enough += share,
                }
            }
            sums[kept as usize].add(&sum, wanted * score, enough, budget)?;
        }
    }
    Ok(sums.swap_remove(kept as usize))
}
