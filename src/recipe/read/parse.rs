//! The grammar, by Dijkstra's shunting yard.

use super::code::{Action, Definition, Meaning, Script, Step};
use super::fault::{Outcome, fail};
use super::lex::{Kind, TEXT, Token};
use crate::memory::push;

/// How tightly each operator binds.
const CHOICE: u8 = 1;
const NOT: u8 = 4;
const COMPARISON: u8 = 5;
const SIGN: u8 = 8;
const POWER: u8 = 9;

fn infix(token: &Token) -> Option<u8> {
    Some(match token.spelling {
        _ if token.kind != Kind::Sign => return None,
        "or" => 2,
        "and" => 3,
        "<" | "<=" | ">" | ">=" | "==" | "!=" => COMPARISON,
        "+" | "-" => 6,
        "*" | "/" | "%" => 7,
        "**" => POWER,
        _ => return None,
    })
}

/// What has been begun, and waits for its right side.
#[derive(Clone, Copy)]
enum Open<'a> {
    Operator(Step<'a>, u8),
    If(Token<'a>),
    /// `may_pair` if it starts an argument.
    Bracket {
        token: Token<'a>,
        may_pair: bool,
        is_pair: bool,
    },
    /// The last `named` of the parser's labels are its own.
    Call {
        name: Token<'a>,
        count: usize,
        named: usize,
    },
}

struct Parser<'a, 't> {
    tokens: &'t [Token<'a>],
    next: usize,
    open: Vec<Open<'a>>,
    labels: Vec<Token<'a>>,
    script: Script<'a>,
}

pub(in crate::recipe) fn script<'a>(tokens: &[Token<'a>]) -> Outcome<Script<'a>> {
    if tokens.is_empty() {
        fail!(
            0,
            "the recipe is empty. It needs a line such as height = noise(\"land\", x, y, size=100)"
        );
    }
    let mut parser =
        Parser { tokens, next: 0, open: Vec::new(), labels: Vec::new(), script: Script::default() };
    while parser.next < tokens.len() {
        let definition = parser.definition()?;
        push(&mut parser.script.definitions, definition, TEXT)?;
    }
    Ok(parser.script)
}

impl<'a> Parser<'a, '_> {
    fn peek(&self, ahead: usize) -> Token<'a> {
        self.tokens[(self.next + ahead).min(self.tokens.len() - 1)]
    }

    fn take(&mut self) -> Token<'a> {
        self.next += 1;
        self.tokens[self.next - 1]
    }

    fn take_if(&mut self, sign: &str) -> bool {
        let is_there = self.peek(0).is(sign);
        self.next += usize::from(is_there);
        is_there
    }

    fn emit(&mut self, action: Action, token: Token<'a>) -> Outcome<()> {
        Ok(push(&mut self.script.steps, Step { action, token }, TEXT)?)
    }

    fn begin(&mut self, open: Open<'a>) -> Outcome<()> {
        Ok(push(&mut self.open, open, TEXT)?)
    }

    fn definition(&mut self) -> Outcome<Definition<'a>> {
        let (first, name, parameters) = (self.next, self.take(), self.script.labels.len());
        if name.kind != Kind::Name {
            fail!(
                name.at,
                "a line starts with a name and =. To continue an expression on the next line, put brackets around it"
            );
        }
        if self.take_if("(") {
            while self.script.labels.len() == parameters || !self.take_if(")") {
                let parameter = self.take();
                if parameter.kind != Kind::Name || !self.take_if(",") && !self.peek(0).is(")") {
                    fail!(
                        parameter.at,
                        "a function's parameters are one or more names with commas between, as in ramp(v, lo, hi) = …"
                    );
                }
                push(&mut self.script.labels, parameter, TEXT)?;
            }
        }
        let (parameters, steps) = (parameters..self.script.labels.len(), self.script.steps.len());
        match self.take() {
            token if token.is("=") => {}
            token if token.kind == Kind::Name && parameters.is_empty() => {
                fail!(
                    name.at,
                    "a definition is one name with no spaces, then = and its value. It needs no word such as var, float or def"
                )
            }
            token => fail!(token.at, "'{:.40}' needs = and a value after it", name.spelling),
        }
        let start = self.next;
        self.expression()?;
        let plain = match self.tokens[start..self.next - 1] {
            _ if !parameters.is_empty() => None,
            [Token { kind: Kind::Number(value), .. }] => Some(value),
            [sign, Token { kind: Kind::Number(value), .. }] if sign.is("+") => Some(value),
            [sign, Token { kind: Kind::Number(value), .. }] if sign.is("-") => Some(0.0 - value),
            _ => None,
        };
        Ok(Definition {
            name,
            tokens: first..self.next,
            parameters,
            steps: steps..self.script.steps.len(),
            plain,
        })
    }

    /// Reads to the end of the definition.
    fn expression(&mut self) -> Outcome<()> {
        let mut starts_argument = false;
        loop {
            self.operand(starts_argument)?;
            let Some(sign) = self.operator()? else { return Ok(()) };
            starts_argument = sign.is(",") && matches!(self.open.last(), Some(Open::Call { .. }));
        }
    }

    /// Reads prefixes and opening brackets, up to and with a number, a name or text.
    fn operand(&mut self, mut starts_argument: bool) -> Outcome<()> {
        loop {
            if starts_argument {
                self.label()?;
            }
            let token = self.take();
            let prefix =
                |strength| Open::Operator(Step { action: Action::Prefix, token }, strength);
            match (token.kind, token.spelling) {
                (Kind::Number(_), _) => return self.emit(Action::Literal, token),
                (Kind::Text, _) if starts_argument && self.ends_argument() => {
                    return self.emit(Action::Literal, token);
                }
                (Kind::Text, _) => fail!(
                    token.at,
                    "text in quotes can only be a whole argument, as in noise(\"land\", …)"
                ),
                (Kind::Name, _) if !self.take_if("(") => {
                    return self.emit(Action::Name(Meaning::BuiltIn), token);
                }
                (Kind::Name, _) => {
                    self.begin(Open::Call { name: token, count: 0, named: 0 })?;
                    if self.peek(0).is(")") {
                        return Ok(());
                    }
                }
                (Kind::Sign, "(") => {
                    self.begin(Open::Bracket { token, may_pair: starts_argument, is_pair: false })?
                }
                (Kind::Sign, "+" | "-") => self.begin(prefix(SIGN))?,
                (Kind::Sign, "not") if self.strength() <= NOT => self.begin(prefix(NOT))?,
                (Kind::Sign, "not") => {
                    fail!(token.at, "put brackets around this 'not' and its test")
                }
                (Kind::Sign, "if") => {
                    fail!(token.at, "the value comes before 'if': write a if test else b")
                }
                (Kind::Sign, sign) => {
                    fail!(token.at, "a number or a name is missing before {sign}")
                }
                (Kind::End, comment)
                    if comment.bytes().skip(1).take_while(u8::is_ascii_hexdigit).count() == 6 =>
                {
                    fail!(token.at, "# starts a comment. Write a colour as 0x{}", &comment[1..7])
                }
                (Kind::End, _) => fail!(
                    token.at,
                    "the line ends before its value. To continue on the next line, put brackets around the expression"
                ),
            }
            starts_argument = token.kind == Kind::Name;
        }
    }

    fn ends_argument(&self) -> bool {
        self.peek(0).is(",") || self.peek(0).is(")")
    }

    /// Counts an argument, and reads its name if it has one.
    fn label(&mut self) -> Outcome<()> {
        let (token, is_named) =
            (self.peek(0), self.peek(0).kind == Kind::Name && self.peek(1).is("="));
        let Some(Open::Call { count, named, .. }) = self.open.last_mut() else { unreachable!() };
        *count += 1;
        if is_named {
            (*named, self.next) = (*named + 1, self.next + 2);
            push(&mut self.labels, token, TEXT)?;
        } else if *named > 0 {
            fail!(
                token.at,
                "an argument with no name cannot follow one that has a name. A fraction has a point and not a comma, as in 0.5"
            );
        }
        Ok(())
    }

    /// Reads parts and closing brackets, up to and with a sign that needs another operand.
    fn operator(&mut self) -> Outcome<Option<Token<'a>>> {
        let mut has_part = false;
        loop {
            let token = self.take();
            match (token.kind, token.spelling, infix(&token)) {
                (.., Some(strength)) => self.infix(token, strength)?,
                (Kind::Sign, ".", _) if !has_part && self.peek(0).kind == Kind::Name => {
                    let part = self.take();
                    if self.peek(0).is("(") {
                        fail!(
                            token.at,
                            "a function is called by its name alone: write {:.40}(…)",
                            part.spelling
                        );
                    }
                    self.emit(Action::Part, part)?;
                    has_part = true;
                    continue;
                }
                (Kind::Sign, ")", _) => {
                    self.close()?;
                    has_part = false;
                    continue;
                }
                (Kind::Sign, ",", _) if self.comma(token)? => continue,
                (Kind::Sign, ",", _) => {}
                (Kind::Sign, "if" | "else", _) => self.choice(token)?,
                (Kind::End, ..) => return self.finish().map(|()| None),
                (Kind::Sign, "=", _) => fail!(
                    token.at,
                    "write == to compare. If this starts a new definition, it needs a line of its own, outside all brackets"
                ),
                (_, found, _) => {
                    fail!(token.at, "an operator or a comma is missing before {found:.40}")
                }
            }
            return Ok(Some(token));
        }
    }

    /// That of the operator that waits for this operand.
    fn strength(&self) -> u8 {
        match self.open.last() {
            Some(&Open::Operator(_, strength)) => strength,
            _ => 0,
        }
    }

    /// Emits the waiting operators that bind more tightly than `strength`.
    fn reduce(&mut self, strength: u8) -> Outcome<()> {
        while self.strength() > strength {
            let Some(Open::Operator(step, _)) = self.open.pop() else { unreachable!() };
            self.emit(step.action, step.token)?;
        }
        Ok(())
    }

    /// Emits them all, at the end of an expression.
    fn finish(&mut self) -> Outcome<()> {
        self.reduce(0)?;
        match self.open.last() {
            Some(Open::If(token)) => {
                fail!(token.at, "this 'if' has no 'else': write a if test else b")
            }
            _ => Ok(()),
        }
    }

    fn infix(&mut self, token: Token<'a>, strength: u8) -> Outcome<()> {
        self.reduce(if matches!(strength, COMPARISON | POWER) { strength } else { strength - 1 })?;
        if let (Some(Open::Operator(last, COMPARISON)), COMPARISON) =
            (self.open.last_mut(), strength)
        {
            last.action = Action::Chain;
            let comparison = last.token;
            self.emit(Action::Link, comparison)?;
        }
        self.begin(Open::Operator(Step { action: Action::Infix, token }, strength))
    }

    fn choice(&mut self, token: Token<'a>) -> Outcome<()> {
        self.reduce(CHOICE)?;
        match (token.spelling, self.open.last()) {
            ("if", Some(Open::If(_))) => self.finish(),
            ("if", _) => self.begin(Open::If(token)),
            (_, Some(Open::If(_))) => {
                self.open.pop();
                self.begin(Open::Operator(Step { action: Action::Choice, token }, CHOICE))
            }
            _ => fail!(token.at, "this 'else' has no 'if': write a if test else b"),
        }
    }

    /// Says whether it is only the last comma of a call.
    fn comma(&mut self, token: Token<'a>) -> Outcome<bool> {
        self.finish()?;
        match self.open.last_mut() {
            Some(Open::Call { .. }) => return Ok(self.peek(0).is(")")),
            Some(Open::Bracket { may_pair: true, is_pair: is_pair @ false, .. }) => *is_pair = true,
            _ => fail!(
                token.at,
                "a comma can only be between arguments, or between the two numbers of a knot. \
                 A fraction has a point, as in 0.5"
            ),
        }
        Ok(false)
    }

    fn close(&mut self) -> Outcome<()> {
        self.finish()?;
        match self.open.pop() {
            Some(Open::Call { name, count, named }) => {
                let labels = self.script.labels.len();
                for label in self.labels.drain(self.labels.len() - named..) {
                    push(&mut self.script.labels, label, TEXT)?;
                }
                self.emit(Action::Call { meaning: Meaning::BuiltIn, count, named, labels }, name)
            }
            Some(Open::Bracket { token, is_pair: true, .. }) if self.ends_argument() => {
                self.emit(Action::Pair, token)
            }
            Some(Open::Bracket { token, is_pair: true, .. }) => {
                fail!(token.at, "two numbers in brackets can only be a knot of curve")
            }
            _ => Ok(()),
        }
    }
}
