//! Native outputs: handed out from a block, written in bulk, skipped and jumped over.

use super::{HEAD_SIZE, Head, LentRng, Rng};
use crate::engine::{Engine, Jump, OutputRange, REGISTRY, Sfc32};
use crate::error::require;
use crate::key::Domain;
use crate::{Memory, Result};
use bytemuck::{Pod, cast_slice, cast_slice_mut, must_cast_mut};

pub(crate) const BLOCK_WORDS: usize = 64;

/// Blocks start this short and double, because many generators are only drawn from a few times.
const FIRST_BLOCK: usize = 8;

/// The most that `discard` steps through on an engine that cannot skip: a few seconds' work.
const MAX_STEPS: u64 = 1 << 32;

/// Below this, stepping is quicker than skipping.
const MIN_SKIP: u64 = 256;

/// How outputs are stored: `u32` if the engine's range is [`OutputRange::U32`], otherwise `u64`.
pub(super) trait Output: Pod {
    fn cursor(head: &mut Head) -> &mut u32;
    fn make(rng: &mut LentRng, out: &mut [Self]);
}

impl Output for u32 {
    #[inline(always)]
    fn cursor(head: &mut Head) -> &mut u32 {
        &mut head.next_word
    }

    fn make(rng: &mut LentRng, out: &mut [u32]) {
        rng.source_mut().fill_u32(out);
    }
}

impl Output for u64 {
    #[inline(always)]
    fn cursor(head: &mut Head) -> &mut u32 {
        &mut head.next_output
    }

    fn make(rng: &mut LentRng, out: &mut [u64]) {
        rng.source_mut().fill_u64(out);
    }
}

impl Head {
    pub(super) fn unread(&self) -> usize {
        let words = BLOCK_WORDS.saturating_sub(self.next_word as usize);
        words + self.block.len().saturating_sub(self.next_output as usize)
    }

    pub(super) fn drop_block(&mut self) {
        self.next_word = BLOCK_WORDS as u32;
        self.next_output = self.block.len() as u32;
        self.block_len = 0;
    }

    #[inline(always)]
    fn refill_from(&mut self, engine: &mut (impl Engine + ?Sized)) {
        let wanted = (2 * self.block_len as usize).max(FIRST_BLOCK);
        let len = if self.range == OutputRange::U32 {
            let start = BLOCK_WORDS.saturating_sub(wanted);
            engine.fill_u32(&mut cast_slice_mut(&mut self.block)[start..]);
            self.next_word = start as u32;
            BLOCK_WORDS - start
        } else {
            let start = self.block.len().saturating_sub(wanted);
            engine.fill_u64(&mut self.block[start..]);
            self.next_output = start as u32;
            self.block.len() - start
        };
        self.block_len = len as u32;
        self.produced = self.produced.wrapping_add(len as u64);
    }

    /// The next `N` outputs, if the block holds as many.
    #[inline(always)]
    pub(super) fn take<W: Output, const N: usize>(&mut self) -> Option<[W; N]> {
        let next = *W::cursor(self);
        let outputs = *cast_slice(&self.block).get(next as usize..)?.first_chunk()?;
        *W::cursor(self) = next + N as u32;
        Some(outputs)
    }
}

impl<M: Memory> Rng<M> {
    /// Skips `n` raw outputs. This takes logarithmic time if the engine can skip ahead. Other
    /// engines make each output in turn, and then `n` must be at most 2^32.
    pub fn discard(&mut self, n: u64) -> Result<()> {
        let mut moved = self.lent().settled();
        if n >= MIN_SKIP && moved.source_mut().skip(n) {
            moved.head_mut().produced = self.position().wrapping_add(n);
        } else {
            let name = self.row().info.name;
            require!(n <= MAX_STEPS, "n must be at most 2^32, not {n}: {name} cannot skip ahead");
            moved.lent_mut().step_over(n);
        }
        self.memory.copy_from_slice(&moved.memory);
        Ok(())
    }

    /// The jump that the engine's author published. Only the xoshiro engines have one.
    pub fn jump(&mut self) -> Result<()> {
        self.lent_mut().leap(Jump::Short)
    }

    /// The long jump that the engine's author published. Only the xoshiro engines have one.
    pub fn long_jump(&mut self) -> Result<()> {
        self.lent_mut().leap(Jump::Long)
    }
}

impl LentRng {
    fn leap(&mut self, jump: Jump) -> Result<()> {
        let mut moved = self.settled();
        let name = self.row().info.name;
        require!(moved.source_mut().jump(jump), "engine {name} has no jump: use derive instead");
        moved.head_mut().key = self.key().hash(Domain::Jump, &[jump as u64], &[]);
        self.memory.copy_from_slice(&moved.memory);
        Ok(())
    }

    /// A copy with no block, whose engine stands at the caller's position.
    pub(super) fn settled(&self) -> Rng {
        let mut settled = self.copy();
        let (unread, block_len) = (self.head().unread(), self.head().block_len as usize);
        if unread > 0 {
            settled.memory.copy_within(HEAD_SIZE + self.row().size.., HEAD_SIZE);
            settled.lent_mut().step_over(block_len.saturating_sub(unread) as u64);
        }
        settled.head_mut().produced = self.position();
        settled.head_mut().drop_block();
        settled
    }

    fn step_over(&mut self, count: u64) {
        if self.head().range == OutputRange::U32 {
            self.make_and_drop::<u32>(count)
        } else {
            self.make_and_drop::<u64>(count)
        }
    }

    fn make_and_drop<W: Output>(&mut self, mut count: u64) {
        let mut scratch = [W::zeroed(); 256];
        while count > 0 {
            let len = count.min(scratch.len() as u64);
            self.produce(&mut scratch[..len as usize]);
            count -= len;
        }
    }

    fn produce<W: Output>(&mut self, out: &mut [W]) {
        W::make(self, out);
        let head = self.head_mut();
        head.produced = head.produced.wrapping_add(out.len() as u64);
    }

    #[inline]
    pub(super) fn next<W: Output>(&mut self) -> W {
        loop {
            if let Some([output]) = self.head_mut().take() {
                return output;
            }
            self.refill();
        }
    }

    #[inline(never)]
    fn refill(&mut self) {
        let (head, engines) =
            self.memory.split_first_chunk_mut::<HEAD_SIZE>().expect("it has a head");
        let head: &mut Head = must_cast_mut(head);
        // The default engine is worth a route with no indirect call, and a copy of known size.
        if head.row == 0 {
            let [engine, before]: &mut [Sfc32; 2] =
                must_cast_mut(engines.first_chunk_mut::<4>().expect("it has two engines"));
            *before = *engine;
            return head.refill_from(engine);
        }
        let row = &REGISTRY[head.row as usize];
        let (engine, before) = engines.split_at_mut(row.size);
        before.copy_from_slice(engine);
        head.refill_from((row.view_mut)(engine));
    }

    /// Hands out what is left of the block, and has the engine write the rest in place.
    pub(super) fn fill_outputs<W: Output>(&mut self, out: &mut [W]) {
        let head = self.head_mut();
        let next = *W::cursor(head) as usize;
        let unread: &[W] = cast_slice(&head.block).get(next..).unwrap_or_default();
        let (first, rest) = out.split_at_mut(unread.len().min(out.len()));
        first.copy_from_slice(&unread[..first.len()]);
        *W::cursor(head) = (next + first.len()) as u32;
        if rest.len() < FIRST_BLOCK {
            // A run of tiny fills should cost no more than single draws.
            rest.fill_with(|| self.next());
        } else {
            // Vector stores that straddle cache lines are slow enough to be worth a second call.
            let lead = if rest.len() > 2048 { rest.as_ptr().align_offset(64).min(64) } else { 0 };
            for part in <[_; 2]>::from(rest.split_at_mut(lead)) {
                if !part.is_empty() {
                    self.produce(part);
                }
            }
        }
    }
}
