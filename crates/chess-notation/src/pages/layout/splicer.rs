//! Rewrites a list in place, since a second copy of a book's tokens would be its greatest cost.

/// Goes once through a list, and puts some items in place of others. The list is whole again when
/// this is dropped.
pub(crate) struct Splicer<'a, T> {
    items: &'a mut Vec<T>,
    /// The items from `written` up to `read` are waste.
    written: usize,
    read: usize,
}

impl<'a, T> Splicer<'a, T> {
    pub(crate) fn of(items: &'a mut Vec<T>) -> Self {
        Self { items, written: 0, read: 0 }
    }

    /// For a list that may grow by `room` items.
    pub(crate) fn with_room(items: &'a mut Vec<T>, room: usize) -> Self
    where
        T: Clone,
    {
        let waste = items.first().map_or_else(Vec::new, |first| vec![first.clone(); room]);
        let read = waste.len();
        items.splice(..0, waste);
        Self { items, written: 0, read }
    }

    pub(crate) fn behind(&self) -> &[T] {
        &self.items[..self.written]
    }

    pub(crate) fn ahead(&self) -> &[T] {
        &self.items[self.read..]
    }

    pub(crate) fn keep(&mut self, count: usize) {
        for _ in 0..count {
            self.items.swap(self.written, self.read);
            (self.written, self.read) = (self.written + 1, self.read + 1);
        }
    }

    /// Puts `new`, for which there must be room, in place of the next `count` items.
    pub(crate) fn replace(&mut self, count: usize, new: impl IntoIterator<Item = T>) {
        self.read += count;
        for item in new {
            debug_assert!(self.written < self.read);
            self.items[self.written] = item;
            self.written += 1;
        }
    }
}

impl<T> Drop for Splicer<'_, T> {
    fn drop(&mut self) {
        self.items.drain(self.written..self.read);
    }
}
