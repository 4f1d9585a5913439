//! Operators and built-in functions, as the operations that they stand for.

use super::super::op::Op::{
    self, SafeAdd as Add, SafeDivide as Divide, SafeMultiply as Multiply, SafeSubtract as Subtract,
};
use super::super::program::Id;
use super::super::read::code::usage;
use super::super::read::fault::{Fault, Outcome, fail};
use super::super::read::lex::{TEXT, Token};
use super::graph::{Graph, ONE, ZERO};
use super::value::{Call, Meaning, Value};
use crate::Result;
use crate::error::invalid;
use crate::memory::{copied, push, reserved};

/// Adds nested operations to a graph: `formula!(graph, Add(a, Multiply(b, c)))`.
macro_rules! formula {
    ($graph:ident, $($op:ident)::+ ($($operand:tt $(($($inner:tt)*))?),+)) => {{
        let operands = [$(formula!($graph, $operand $(($($inner)*))?)),+];
        $graph.apply($($op)::+, &operands)?
    }};
    ($graph:ident, $number:literal) => { $graph.number($number)? };
    ($graph:ident, $id:ident) => { $id };
}

use Op::{Abs, AtMost, Ease, Equal, Floor, Less, Max, Min, Pow, Select, Sqrt, Unequal};

/// The error for a built-in function with the wrong arguments.
pub(super) fn misuse(Token { spelling: name, at, .. }: Token) -> Fault {
    let error = invalid!("{name} is called as {name}({})", usage(name).unwrap_or_default());
    Fault { at: Some(at), error }
}

pub(super) fn prefix(graph: &mut Graph, sign: &str, a: Id) -> Result<Id> {
    Ok(match sign {
        "-" => formula!(graph, Subtract(ZERO, a)),
        "not" => formula!(graph, Equal(a, ZERO)),
        _ => a,
    })
}

pub(super) fn infix(graph: &mut Graph, sign: &str, [a, b]: [Id; 2]) -> Result<Id> {
    Ok(match sign {
        "+" => formula!(graph, Add(a, b)),
        "-" => formula!(graph, Subtract(a, b)),
        "*" => formula!(graph, Multiply(a, b)),
        "/" => formula!(graph, Divide(a, b)),
        "%" => formula!(graph, Subtract(a, Multiply(b, Floor(Divide(a, b))))),
        "**" => match graph.constant(b) {
            // `pow` gives the same, more slowly.
            Some(2.0) => formula!(graph, Multiply(a, a)),
            _ => formula!(graph, Pow(a, b)),
        },
        "<" => formula!(graph, Less(a, b)),
        ">" => formula!(graph, Less(b, a)),
        "<=" => formula!(graph, AtMost(a, b)),
        ">=" => formula!(graph, AtMost(b, a)),
        "==" => formula!(graph, Equal(a, b)),
        "!=" => formula!(graph, Unequal(a, b)),
        _ => match (sign, graph.truth(a)?, graph.truth(b)?) {
            ("and", a, b) => formula!(graph, Multiply(a, b)),
            (_, a, b) => formula!(graph, Select(a, ONE, b)),
        },
    })
}

/// Any but `slope` and the sources.
pub(super) fn call(graph: &mut Graph, Call { name, unnamed, labels, .. }: Call) -> Outcome<Id> {
    let mut ids = [ZERO; 3];
    match (name.spelling, unnamed) {
        _ if !labels.is_empty() => return Err(misuse(name)),
        ("curve" | "gradient", [v, arguments @ ..]) if arguments.len() >= 2 => {
            let (v, knots) = (v.number()?, knots(graph, arguments)?);
            return Ok(if name.spelling == "curve" {
                curve(graph, v, &knots)
            } else {
                gradient(graph, v, &knots)
            }?);
        }
        ("curve" | "gradient", _) => return Err(misuse(name)),
        ("min" | "max", [first, rest @ ..]) if !rest.is_empty() => {
            let op = if name.spelling == "min" { Min } else { Max };
            return rest
                .iter()
                .try_fold(first.number()?, |a, b| Ok(graph.apply(op, &[a, b.number()?])?));
        }
        _ => ids
            .iter_mut()
            .zip(unnamed)
            .try_for_each(|(id, value)| value.number().map(|number| *id = number))?,
    }
    let [a, b, c] = ids;
    let op = match (name.spelling, unnamed.len()) {
        ("ceil", 1) => return Ok(formula!(graph, Subtract(ZERO, Floor(Subtract(ZERO, a))))),
        ("round", 1) => return Ok(formula!(graph, Floor(Add(a, 0.5)))),
        ("pow", 2) => return Ok(infix(graph, "**", [a, b])?),
        ("clamp", 3) => return Ok(formula!(graph, Min(Max(a, b), c))),
        ("lerp", 3) => return Ok(lerp(graph, a, b, c)?),
        ("smoothstep", 3) => {
            return Ok(formula!(graph, Ease(Divide(Subtract(c, a), Subtract(b, a)))));
        }
        ("abs", 1) => Abs,
        ("floor", 1) => Floor,
        ("sqrt", 1) => Sqrt,
        ("sin", 1) => Op::Sin,
        ("cos", 1) => Op::Cos,
        ("tan", 1) => Op::Tan,
        ("asin", 1) => Op::Asin,
        ("acos", 1) => Op::Acos,
        ("atan", 1) => Op::Atan,
        ("atan2", 2) => Op::Atan2,
        ("exp", 1) => Op::Exp,
        ("log", 1) => Op::Log,
        ("hypot", 2) => Op::Hypot,
        _ => return Err(misuse(name)),
    };
    Ok(graph.apply(op, &ids[..unnamed.len()])?)
}

fn lerp(graph: &mut Graph, a: Id, b: Id, t: Id) -> Result<Id> {
    Ok(formula!(graph, Add(a, Multiply(Subtract(b, a), t))))
}

/// `ends` are a field at a distance after and before the place, along x and then along y.
pub(super) fn slope(graph: &mut Graph, [[a, b], [c, d]]: [[Id; 2]; 2], distance: Id) -> Result<Id> {
    let (u, v) = (formula!(graph, Subtract(a, b)), formula!(graph, Subtract(c, d)));
    Ok(formula!(graph, Divide(Sqrt(Add(Multiply(u, u), Multiply(v, v))), Multiply(2.0, distance))))
}

/// Where a knot is, as a number and as a node, and its value.
type Knot = (f64, Id, Id);

fn knots(graph: &Graph, arguments: &[Value]) -> Outcome<Vec<Knot>> {
    let mut knots: Vec<Knot> = reserved(arguments.len(), TEXT)?;
    for &Value { meaning, at, .. } in arguments {
        let Meaning::Pair(start, value) = meaning else {
            fail!(at, "each knot of a curve is two numbers in brackets, as in (0.4, 40)");
        };
        let place =
            Value::new(Meaning::Number(start), at).constant(graph, "the first number of a knot")?;
        if let Some((last, ..)) = knots.last().filter(|last| last.0 >= place) {
            fail!(
                at,
                "the first numbers of a curve's knots must increase, but {place:?} follows {last:?}"
            );
        }
        knots.push((place, start, value));
    }
    Ok(knots)
}

/// A curve for each of the red, green and blue of some colours.
fn gradient(graph: &mut Graph, v: Id, knots: &[Knot]) -> Result<Id> {
    let (mut channel, mut colour) = (copied(knots, TEXT)?, ZERO);
    for unit in [65536.0, 256.0, 1.0] {
        let (unit, levels) = (graph.number(unit)?, graph.number(256.0)?);
        for (knot, &(.., value)) in channel.iter_mut().zip(knots) {
            let shifted = formula!(graph, Floor(Divide(value, unit)));
            knot.2 = infix(graph, "%", [shifted, levels])?;
        }
        let level = curve(graph, v, &channel)?;
        colour = formula!(graph, Add(colour, Multiply(unit, Floor(Add(level, 0.5)))));
    }
    Ok(colour)
}

fn curve(graph: &mut Graph, v: Id, knots: &[Knot]) -> Result<Id> {
    if let Some(table) = table(graph, knots)? {
        return graph.curve(&table, v);
    }
    let mut result = knots[knots.len() - 1].2;
    for pair in knots.windows(2).rev() {
        let [(_, a, p), (_, b, q)] = [pair[0], pair[1]];
        let t = formula!(graph, Divide(Subtract(v, a), Subtract(b, a)));
        let between = lerp(graph, p, q, t)?;
        result = formula!(graph, Select(Less(v, b), between, result));
    }
    let (_, a, p) = knots[0];
    Ok(formula!(graph, Select(Less(v, a), p, result)))
}

/// The knots for one operation, if all their numbers are constants that are far from overflowing.
fn table(graph: &Graph, knots: &[Knot]) -> Result<Option<Vec<[f64; 4]>>> {
    let mut table: Vec<[f64; 4]> = Vec::new();
    for &(place, _, value) in knots {
        let Some(value) =
            graph.constant(value).filter(|value| value.abs() < 1e300 && place.abs() < 1e300)
        else {
            return Ok(None);
        };
        if let Some([start, width, base, rise]) = table.last_mut() {
            (*width, *rise) = (place - *start, value - *base);
        }
        push(&mut table, [place, 1.0, value, 0.0], TEXT)?;
    }
    Ok(table.iter().all(|knot| knot[1] > 0.0).then_some(table))
}
