//! Counts the use of the heap.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// The calling thread's use of the heap, so that other tests do not disturb the count.
#[derive(Clone, Copy)]
pub struct Heap {
    pub calls: u64,
    pub bytes: isize,
}

thread_local! {
    static HEAP: Cell<Heap> = const { Cell::new(Heap { calls: 0, bytes: 0 }) };
}

pub fn heap() -> Heap {
    HEAP.get()
}

fn count(change: isize) {
    let Heap { calls, bytes } = HEAP.get();
    HEAP.set(Heap { calls: calls + 1, bytes: bytes + change });
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call goes unchanged to the system's allocator, and counting allocates nothing.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        unsafe { System.dealloc(pointer, layout) }
    }
}
