//! Works out each definition as a node of the graph, with its names, moves and functions inlined.

use super::super::op::Op;
use super::super::program::{Entry, Id, Role};
use super::super::read::code::{self, AXES, Action, Script, Step, usage};
use super::super::read::fault::{Fault, Outcome, fail};
use super::super::read::lex::{Kind, TEXT, Token};
use super::builtin::{self, misuse};
use super::graph::{Graph, HERE};
use super::memo::{Label, Topic};
use super::sources::{self, MAX_SOURCES, Sources};
use super::value::{Call, Meaning, Value};
use crate::key::Key;
use crate::memory::push;
use std::ops::Range;

const MAX_STEPS: usize = 1_000_000;

/// A definition that is being worked out at one place.
struct Frame {
    definition: usize,
    label: Label,
    place: [Id; 3],
    steps: Range<usize>,
    /// Where a function's arguments are on the stack.
    arguments: usize,
}

/// What a step has come to.
enum Progress<'a> {
    /// A value, which replaces so many on the stack.
    Made(Meaning<'a>, usize),
    /// It is taken again once this is worked out.
    Waits(Frame),
}

pub(super) struct Expander<'a> {
    script: &'a Script<'a>,
    pub graph: Graph,
    sources: Sources<'a>,
    stack: Vec<Value<'a>>,
    /// Of the frames that have ended.
    results: Vec<Meaning<'a>>,
    steps: usize,
}

impl<'a> Expander<'a> {
    pub fn new(script: &'a Script<'a>, text: &'a str, key: Key, hash: Key) -> Outcome<Self> {
        let is_source = |step: &&Step| matches!(step.token.spelling, "noise" | "cells");
        let sources = script.steps.iter().filter(is_source).take(MAX_SOURCES).count();
        let graph = Graph::new(hash, script.steps.len(), sources)?;
        Ok(Expander {
            script,
            graph,
            sources: Sources::new(key, text),
            stack: Vec::new(),
            results: Vec::new(),
            steps: 0,
        })
    }

    /// All of a definition's entry but its name.
    pub fn entry(&mut self, index: usize) -> Outcome<Entry> {
        let definition = &self.script.definitions[index];
        let entry = |role: Role, node, table: u64| {
            Ok(Entry { role: role as u32, node, table: table as u32, ..Entry::default() })
        };
        if !definition.parameters.is_empty() {
            return entry(Role::Function, 0, 0);
        }
        let mut frames = Vec::new();
        let meaning = loop {
            match self.expansion(index, HERE, 0)? {
                Ok(meaning) => break meaning,
                Err(frame) => push(&mut frames, frame, TEXT)?,
            }
            self.run(&mut frames).map_err(|fault| fault.or_at(definition.name.at))?;
        };
        match meaning {
            Meaning::Cells { .. } => entry(Role::Cells, 0, 0),
            Meaning::Scatter { table, keep } => entry(Role::Scatter, keep, table),
            _ => entry(
                if definition.plain.is_some() { Role::Plain } else { Role::Field },
                Value::new(meaning, 0).number()?,
                0,
            ),
        }
    }

    /// A definition at a place, with the last `count` values as its arguments, or the frame that
    /// would work that out.
    fn expansion(
        &mut self,
        definition: usize,
        place: [Id; 3],
        count: usize,
    ) -> Outcome<Result<Meaning<'a>, Frame>> {
        let code = &self.script.definitions[definition];
        if let Some(value) = code.plain {
            return Ok(Ok(Meaning::Number(self.graph.number(value)?)));
        }
        let (arguments, memo, mut list) = (self.stack.len() - count, &mut self.graph.memo, 0);
        for argument in &self.stack[arguments..] {
            list = memo.get_or(
                Label::new(Topic::Arguments, [list, argument.number()?, 0, 0, 0], 0),
                memo.len(),
            )?;
        }
        let label = Label::new(
            Topic::Expansion,
            [place[0], place[1], place[2], list, 0],
            definition as u64,
        );
        let frame = || Frame { definition, label, place, steps: code.steps.clone(), arguments };
        Ok(memo.get(label).map(|index| self.results[index as usize]).ok_or_else(frame))
    }

    fn run(&mut self, frames: &mut Vec<Frame>) -> Outcome<()> {
        while let Some(frame) = frames.last_mut() {
            if frame.steps.is_empty() {
                self.end(frame)?;
                frames.pop();
                continue;
            }
            let step = self.script.steps[frame.steps.start];
            match self.take(step, frame).map_err(|fault| fault.or_at(step.token.at))? {
                Progress::Waits(inner) => push(frames, inner, TEXT)?,
                Progress::Made(meaning, used) => {
                    let definition = match step.action {
                        Action::Name(code::Meaning::Definition(index)) => Some(index),
                        _ => None,
                    };
                    self.stack.truncate(self.stack.len() - used);
                    push(&mut self.stack, Value { meaning, definition, at: step.token.at }, TEXT)?;
                    (frame.steps.start, self.steps) = (frame.steps.start + 1, self.steps + 1);
                }
            }
            if self.steps > MAX_STEPS {
                let error = crate::error::invalid!(
                    "the recipe is too large: writing out its functions and moves takes over {MAX_STEPS} steps"
                );
                return Err(Fault::from(error));
            }
        }
        Ok(())
    }

    fn end(&mut self, frame: &Frame) -> Outcome<()> {
        let value = self.stack.pop().expect("an expression has a value");
        let is_function = !self.script.definitions[frame.definition].parameters.is_empty();
        let meaning = if is_function { Meaning::Number(value.number()?) } else { value.meaning };
        self.graph.memo.get_or(frame.label, self.results.len() as u32)?;
        Ok(push(&mut self.results, meaning, TEXT)?)
    }

    /// The last values of the stack, which must be numbers.
    fn numbers<const N: usize>(&self) -> Outcome<[Id; N]> {
        let mut ids = [0; N];
        for (id, value) in ids.iter_mut().zip(&self.stack[self.stack.len() - N..]) {
            *id = value.number()?;
        }
        Ok(ids)
    }

    fn take(&mut self, Step { action, token }: Step<'a>, frame: &Frame) -> Outcome<Progress<'a>> {
        let number = |id: Id, used: usize| Ok(Progress::Made(Meaning::Number(id), used));
        match action {
            Action::Literal => match token.kind {
                Kind::Number(value) => number(self.graph.number(value)?, 0),
                _ => Ok(Progress::Made(Meaning::Text(token.spelling), 0)),
            },
            Action::Name(meaning) => self.name(token, meaning, frame),
            Action::Call { meaning, count, named, labels } => self.call(
                token,
                meaning,
                (count, &self.script.labels[labels..labels + named]),
                frame.place,
            ),
            Action::Prefix => {
                let [a] = self.numbers()?;
                number(builtin::prefix(&mut self.graph, token.spelling, a)?, 1)
            }
            Action::Infix | Action::Chain => {
                let (operands, sign) =
                    (self.numbers()?, if action == Action::Chain { "and" } else { token.spelling });
                number(builtin::infix(&mut self.graph, sign, operands)?, 2)
            }
            Action::Link => {
                let ([a, b], left) = (self.numbers()?, self.stack.len() - 2);
                self.stack[left].meaning =
                    Meaning::Number(builtin::infix(&mut self.graph, token.spelling, [a, b])?);
                number(b, 1)
            }
            Action::Choice => {
                let [yes, test, no] = self.numbers()?;
                number(self.graph.select(test, yes, no)?, 3)
            }
            Action::Pair => self.numbers().map(|[a, b]| Progress::Made(Meaning::Pair(a, b), 2)),
            Action::Part => {
                number(sources::part(&mut self.graph, self.stack[self.stack.len() - 1], token)?, 1)
            }
        }
    }

    fn name(
        &mut self,
        token: Token<'a>,
        meaning: code::Meaning,
        frame: &Frame,
    ) -> Outcome<Progress<'a>> {
        let Token { spelling: name, at, .. } = token;
        let id = match meaning {
            code::Meaning::Parameter(index) => self.stack[frame.arguments + index].number()?,
            code::Meaning::Definition(index)
                if self.script.definitions[index].parameters.is_empty() =>
            {
                return self.refer(index, frame.place, 0, at);
            }
            code::Meaning::Definition(_) => {
                fail!(at, "'{name:.40}' is a function, so it needs its arguments in brackets")
            }
            code::Meaning::BuiltIn => match AXES.iter().position(|&axis| axis == name) {
                Some(axis) => frame.place[axis],
                None if name == "pi" => self.graph.number(std::f64::consts::PI)?,
                None => return Err(misuse(token)),
            },
        };
        Ok(Progress::Made(Meaning::Number(id), 0))
    }

    /// A definition with no parameters, at a place that `used` values have moved.
    fn refer(
        &mut self,
        definition: usize,
        place: [Id; 3],
        used: usize,
        at: usize,
    ) -> Outcome<Progress<'a>> {
        Ok(match self.expansion(definition, place, 0)? {
            Ok(scatter @ Meaning::Scatter { .. }) => {
                Progress::Made(Meaning::Number(Value::new(scatter, at).number()?), used)
            }
            Ok(Meaning::Noise(id)) if used > 0 => Progress::Made(Meaning::Number(id), used),
            Ok(meaning) => Progress::Made(meaning, used),
            Err(frame) => Progress::Waits(frame),
        })
    }

    fn call(
        &mut self,
        token: Token<'a>,
        meaning: code::Meaning,
        (count, labels): (usize, &[Token<'a>]),
        mut place: [Id; 3],
    ) -> Outcome<Progress<'a>> {
        let Token { spelling: name, at, .. } = token;
        let (unnamed, named) =
            self.stack[self.stack.len() - count..].split_at(count - labels.len());
        let call = Call { name: token, unnamed, named, labels };
        let definition = match meaning {
            code::Meaning::Definition(index) => index,
            code::Meaning::BuiltIn if name == "slope" => {
                return self.slope(token, count, labels.is_empty(), place);
            }
            code::Meaning::BuiltIn if usage(name).is_some() => {
                let meaning = match name {
                    "noise" | "cells" | "random" | "scatter" | "quantile" => {
                        self.sources.call(&mut self.graph, call)?
                    }
                    _ => Meaning::Number(builtin::call(&mut self.graph, call)?),
                };
                return Ok(Progress::Made(meaning, count));
            }
            _ => fail!(
                at,
                "'{name:.40}' is a number, so it takes no arguments. To multiply, write * before the bracket"
            ),
        };
        let parameters = self.script.definitions[definition].parameters.len();
        if parameters > 0 {
            if count != parameters || !labels.is_empty() {
                fail!(
                    at,
                    "'{name:.40}' takes {parameters} argument(s) with no names, and this call has {}",
                    unnamed.len()
                );
            }
            return Ok(self
                .expansion(definition, place, count)?
                .map_or_else(Progress::Waits, |meaning| Progress::Made(meaning, count)));
        }
        for (label, value) in labels.iter().zip(named) {
            match AXES.iter().position(|&axis| axis == label.spelling) {
                Some(axis) => place[axis] = value.number()?,
                None => {
                    fail!(label.at, "a move can only set x, y and z, as in {name:.40}(x=x + 1)")
                }
            }
        }
        if labels.is_empty() || !unnamed.is_empty() {
            let built_in =
                if usage(name).is_some() { ", and it hides the built-in one" } else { "" };
            fail!(
                at,
                "'{name:.40}' is not a function{built_in}. For its value at another place, write \
                 {name:.40}(x=x + 1)"
            );
        }
        self.refer(definition, place, count, at)
    }

    fn slope(
        &mut self,
        token: Token<'a>,
        count: usize,
        is_unnamed: bool,
        place: [Id; 3],
    ) -> Outcome<Progress<'a>> {
        let (field, distance) = match self.stack[self.stack.len() - count..] {
            [field] if is_unnamed => (field, super::graph::ONE),
            [field, distance] if is_unnamed => (field, distance.number()?),
            _ => return Err(misuse(token)),
        };
        let (Some(definition), _) = (field.definition, field.number()?) else {
            fail!(
                field.at,
                "slope takes the name of a field, so give this expression a line of its own"
            );
        };
        let mut ends = [[0; 2]; 2];
        for (axis, ends) in ends.iter_mut().enumerate() {
            for (end, op) in ends.iter_mut().zip([Op::SafeAdd, Op::SafeSubtract]) {
                let mut moved = place;
                moved[axis] = self.graph.apply(op, &[place[axis], distance])?;
                match self.expansion(definition, moved, 0)? {
                    Ok(meaning) => *end = Value::new(meaning, field.at).number()?,
                    Err(frame) => return Ok(Progress::Waits(frame)),
                }
            }
        }
        Ok(Progress::Made(Meaning::Number(builtin::slope(&mut self.graph, ends, distance)?), count))
    }
}
