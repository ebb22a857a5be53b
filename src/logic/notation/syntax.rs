//! What was written, before its sets and loops are worked out. Each `at` is a byte of the text.

use super::scan::Bracket;
use crate::error::Cause;
use crate::logic::{Arrow, Quantity};

pub struct Fault {
    pub at: usize,
    pub cause: Box<Cause>,
}

pub type Parsed<T> = Result<T, Fault>;

pub fn fault<T>(at: usize, cause: impl Into<Cause>) -> Parsed<T> {
    Err(Fault { at, cause: Box::new(cause.into()) })
}

pub struct Statement<'a> {
    pub at: usize,
    pub label: Option<&'a str>,
    pub kind: StatementKind<'a>,
}

pub enum StatementKind<'a> {
    Premise(Term<'a>),
    /// `facts = And(A, B)`, as a program gives a name to a premise.
    Assignment(&'a str, Term<'a>),
    /// `Wet = Rain | Snow`: the whole is an equivalence, if the name is a variable.
    Definition(&'a str, Term<'a>),
    Conclusion(Term<'a>),
    Set(&'a str, Expression<'a>),
    For(Vec<Loop<'a>>, Vec<Statement<'a>>),
    /// A line of dashes, as above a conclusion.
    Rule,
}

pub enum Term<'a> {
    Constant(bool),
    Name(Box<Name<'a>>),
    Not(Box<Term<'a>>),
    And(Vec<Term<'a>>),
    Or(Vec<Term<'a>>),
    Binary(Arrow, Box<[Term<'a>; 2]>),
    Call(Box<Call<'a>>),
    /// It has a sign at `at` that a loop would give another meaning.
    NotInLoop {
        at: usize,
        term: Box<Term<'a>>,
    },
    /// In brackets, among a function's arguments.
    List {
        at: usize,
        items: Vec<LoopedTerm<'a>>,
    },
}

pub struct Name<'a> {
    pub at: usize,
    /// With colons between.
    pub words: Vec<&'a str>,
    pub indices: Vec<Expression<'a>>,
    /// Around the indices. Curly ones follow a `_`, which is not part of the words.
    pub bracket: Bracket,
}

pub struct Call<'a> {
    pub at: usize,
    pub name: &'a str,
    pub function: Function,
    /// The first argument of a function that counts.
    pub count: Option<Expression<'a>>,
    pub items: Vec<LoopedTerm<'a>>,
}

#[derive(Clone, Copy)]
pub enum Function {
    All,
    Any,
    Nand,
    Nor,
    Xor,
    Xnor,
    Implies,
    Equivalent,
    IfThenElse,
    Count(Quantity),
}

/// One formula for each round of its loops.
pub struct LoopedTerm<'a> {
    pub term: Term<'a>,
    pub loops: Vec<Loop<'a>>,
}

pub enum Loop<'a> {
    Over(&'a str, Expression<'a>),
    If(Expression<'a>),
}

/// Stands for a number, a word, a set or a truth value.
pub struct Expression<'a> {
    pub at: usize,
    pub form: Form<'a>,
}

pub enum Form<'a> {
    Number(i64),
    Word(&'a str),
    Set(Vec<Expression<'a>>),
    Unary(Unary, Box<Expression<'a>>),
    /// Operators of one level. Long chains stay flat, so that they cost no depth.
    Chain(Box<Expression<'a>>, Vec<(Operator, Expression<'a>)>),
}

#[derive(Clone, Copy)]
pub enum Unary {
    Not,
    Minus,
    Absolute,
    /// `size(p)`, where the reader of a part has been given sizes.
    Size,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Compare(Comparison),
    To,
    Plus,
    Minus,
    Times,
    Over,
    Remainder,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
    NotIn,
}
