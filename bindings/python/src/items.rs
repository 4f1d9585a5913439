//! Picking, shuffling and sampling Python's collections.

use crate::argument::{Number, Object};
use crate::array::{Array, Element};
use crate::collection::floats;
use crate::draw::Generator;
use crate::error::{raise, wrong_type, wrong_value};
use crate::memory::{new_int, new_list, push, reserved, zeroed};
use crate::numpy::{is_column, is_float, is_ndarray, is_plain_ndarray};
use crate::rng::Rng;
use crate::shared::Shared;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyEllipsis, PyList, PyRange, PySequence, PyType};

#[pymethods]
impl Rng {
    /// One of `items`: the one at `below(len(items))` or, with `weights`, at `weighted(weights)`.
    ///
    /// If `items` is an integer n, the items are 0 to n - 1. With `size`, it picks that many, which
    /// may repeat. They come as a list for a sequence, and otherwise as an array, or a pandas
    /// object like `items`.
    #[pyo3(signature = (items, stray_size = None, *, size = None, weights = None, p = None, replace = None))]
    #[pyo3(text_signature = "($self, items, *, size=None, weights=None)")]
    fn pick<'py>(
        this: &Bound<'py, Rng>,
        items: &Object<'py>,
        stray_size: Option<&Object<'py>>,
        size: Option<&Object<'py>>,
        weights: Option<&Object<'py>>,
        p: Option<&Object<'py>>,
        replace: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        if stray_size.or(p).or(replace).is_some() {
            return Err(PyTypeError::new_err(
                "pick takes size= and weights=, by name. For replace=False, call sample(items, k, weights)",
            ));
        }
        let (rng, (kind, len)) = (&this.get().state, inspect(items)?);
        let weights = weights.map(|weights| floats(weights, "weights")).transpose()?;
        let weighed = weights.as_ref().map_or(len, |weights| weights.len() as u64);
        sameseed::check_sample(len, 0, weighed).map_err(raise)?;
        let Some(bulk) = rng.bulk(size, None) else {
            let index = rng.draw(|rng| match &weights {
                None => rng.pick_index(len),
                Some(weights) => Ok(rng.weighted(weights)? as u64),
            })?;
            return member(items, &kind, index);
        };
        let indices = match &weights {
            _ if len == 0 => return rng.single(items.py(), |rng| rng.pick_index(0)),
            None => bulk.between(0, i128::from(len) - 1)?,
            Some(weights) => {
                bulk.indices(weights.len(), |rng, out| rng.fill_weighted(weights, out))?
            }
        };
        match kind {
            Kind::Count => Ok(indices),
            Kind::Array => items.get_item(indices),
            Kind::Column if indices.getattr("ndim")?.eq(1)? => {
                items.call_method1("take", (indices,))
            }
            Kind::Column => items.call_method0("to_numpy")?.get_item(indices),
            Kind::Sequence => nested(items, &indices.call_method0("tolist")?),
        }
    }

    /// A shuffled copy of `items`. For an integer n, it is an array of 0 to n - 1.
    fn permutation<'py>(&self, items: &Object<'py>) -> PyResult<Object<'py>> {
        let (py, (kind, len)) = (items.py(), inspect(items)?);
        let mut order = zeroed(len.try_into().unwrap_or(usize::MAX), "items")?;
        let draw =
            move |rng: &mut sameseed::Rng| rng.sample_indices(len, &mut order).map(|()| order);
        self.state.draw_and_build(py, len as usize, draw, |order| match kind {
            Kind::Count => index_array(py, order),
            _ => gathered(items, &kind, order),
        })
    }

    /// Puts a mutable sequence, or the rows of a NumPy array, in a random order.
    ///
    /// The order depends on the length alone.
    fn shuffle(&self, items: &Object) -> PyResult<()> {
        match inspect(items)? {
            (Kind::Array, len) => self.shuffle_array(items, len as usize),
            (_, len) => self.shuffle_sequence(items, len as usize),
        }
    }

    /// `k` items from different positions in `items`: a list, an array of an array's rows, or a
    /// pandas object like `items`. If `items` is an integer n, the items are 0 to n - 1.
    ///
    /// With `weights`, each is picked by weight from those still left. Without, they are the first
    /// `k` of a shuffle, and time and memory depend on `k` alone.
    #[pyo3(signature = (items, k, weights = None))]
    fn sample<'py>(
        &self,
        items: &Object<'py>,
        k: &Object<'py>,
        weights: Option<&Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let (py, (kind, len), k) = (items.py(), inspect(items)?, usize::read(k, "k")?);
        let weights = weights.map(|weights| floats(weights, "weights")).transpose()?;
        let weighed = weights.as_ref().map_or(len, |weights| weights.len() as u64);
        sameseed::check_sample(len, k as u64, weighed).map_err(raise)?;
        let mut indices = zeroed(k, "k")?;
        let work = weights.as_ref().map_or(k, Vec::len);
        let draw = move |rng: &mut sameseed::Rng| {
            match weights {
                None => rng.sample_indices(len, &mut indices)?,
                Some(weights) => rng.sample_weighted_indices(&weights, &mut indices)?,
            }
            Ok(indices)
        };
        self.state.draw_and_build(py, work, draw, |indices| gathered(items, &kind, indices))
    }
}

impl Rng {
    fn shuffle_sequence(&self, items: &Object, len: usize) -> PyResult<()> {
        let mut members = members_to_shuffle(items, len)?;
        self.state.with(|rng| rng.shuffle(&mut members));
        put_back(items, members)
    }

    fn shuffle_array(&self, items: &Object, len: usize) -> PyResult<()> {
        if is_plain_ndarray(items)?
            && let Ok(array) = Array::open(items)
            && array.shape().len() == 1
        {
            match array.item_size() {
                4 => return self.shuffle_in_place::<u32>(array),
                8 => return self.shuffle_in_place::<u64>(array),
                _ => {}
            }
        }
        let mut order = zeroed(len, "items")?;
        shuffle_rows(&self.state, items, len, move |rng| {
            rng.sample_indices(len as u64, &mut order).map(|()| order)
        })
    }

    fn shuffle_in_place<T: Element>(&self, array: Array) -> PyResult<()> {
        array.write(|values: &mut [T]| {
            self.state.with(|rng| rng.shuffle(values));
            Ok(())
        })?;
        Ok(())
    }
}

// For generators whose calls take the number of items, and give indices.
impl<G: Generator> Shared<G> {
    pub fn one_of<'py>(
        &self,
        items: &Object<'py>,
        job: impl FnOnce(&mut G, u64) -> sameseed::Result<u64> + Send,
    ) -> PyResult<Object<'py>> {
        let (kind, len) = inspect_members(items)?;
        member(items, &kind, self.draw(|rng| job(rng, len))?)
    }

    pub fn some_of<'py>(&self, items: &Object<'py>, job: impl Indices<G>) -> PyResult<Object<'py>> {
        let (kind, len) = inspect_members(items)?;
        self.draw_and_build(items.py(), 0, |rng| job(rng, len), |it| listed(items, &kind, it))
    }

    pub fn reorder(&self, items: &Object, job: impl Indices<G>) -> PyResult<()> {
        let (kind, len) = inspect(items)?;
        if let Kind::Array = kind {
            return shuffle_rows(self, items, len as usize, |rng| job(rng, len));
        }
        let members = members_to_shuffle(items, len as usize)?;
        let order = self.draw(|rng| job(rng, members.len() as u64))?;
        put_back(items, order.into_iter().map(|from| members[from as usize].clone_ref(items.py())))
    }
}

pub trait Indices<G>: FnOnce(&mut G, u64) -> sameseed::Result<Vec<u64>> + Send {}

impl<G, F: FnOnce(&mut G, u64) -> sameseed::Result<Vec<u64>> + Send> Indices<G> for F {}

fn members_to_shuffle(items: &Object, len: usize) -> PyResult<Vec<Py<PyAny>>> {
    static MUTABLE: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    if !items.is_exact_instance_of::<PyList>()
        && !items.is_instance(MUTABLE.import(
            items.py(),
            "collections.abc",
            "MutableSequence",
        )?)?
    {
        return Err(wrong_type(
            "items",
            "a mutable sequence or a NumPy array (`permutation` copies others)",
            items,
        ));
    }
    let mut members = reserved(len, "items")?;
    for member in items.try_iter()? {
        push(&mut members, member?.unbind(), "items")?;
    }
    Ok(members)
}

fn put_back(items: &Object, members: impl IntoIterator<Item = Py<PyAny>>) -> PyResult<()> {
    let list = items.cast_exact::<PyList>().ok();
    members.into_iter().enumerate().try_for_each(|(index, member)| match list {
        Some(list) => list.set_item(index, member),
        None => items.set_item(new_int(items.py(), index as u64)?, member),
    })
}

fn shuffle_rows<G: Generator>(
    rng: &Shared<G>,
    items: &Object,
    len: usize,
    order: impl FnOnce(&mut G) -> sameseed::Result<Vec<u64>> + Send,
) -> PyResult<()> {
    let (py, layers) = (items.py(), layers(items)?);
    for layer in &layers {
        if !layer.getattr("flags")?.getattr("writeable")?.is_truthy()? {
            return Err(wrong_value("items", "writable"));
        }
    }
    let shuffled = rng.draw_and_build(py, len, order, |order| {
        // Indexing by an array copies, so nothing is overwritten until all has been read.
        let order = index_array(py, order)?;
        layers.iter().map(|layer| layer.get_item(&order)).collect::<PyResult<Vec<_>>>()
    })?;
    let all = PyEllipsis::get(py);
    layers.iter().zip(shuffled).try_for_each(|(layer, rows)| layer.set_item(all, rows))
}

fn gathered<'py>(items: &Object<'py>, kind: &Kind, indices: Vec<u64>) -> PyResult<Object<'py>> {
    match kind {
        Kind::Array => items.get_item(index_array(items.py(), indices)?),
        Kind::Column => items.call_method1("take", (index_array(items.py(), indices)?,)),
        _ => listed(items, kind, indices),
    }
}

fn listed<'py>(items: &Object<'py>, kind: &Kind, indices: Vec<u64>) -> PyResult<Object<'py>> {
    new_list(items.py(), indices.into_iter().map(|at| member(items, kind, at)))
}

/// The items at an index, or at lists of indices.
fn nested<'py>(items: &Object<'py>, indices: &Object<'py>) -> PyResult<Object<'py>> {
    match indices.cast::<PyList>() {
        Ok(list) => new_list(items.py(), list.iter().map(|inner| nested(items, &inner))),
        Err(_) => items.get_item(indices),
    }
}

enum Kind {
    Sequence,
    Array,
    /// A pandas Series or Index, which is taken by position.
    Column,
    /// It stands for the integers below it.
    Count,
}

/// What `items` is, and its length. Being indexable is not enough: a dict's indices are not places.
fn inspect(items: &Object) -> PyResult<(Kind, u64)> {
    if items.is_instance_of::<PyRange>() && items.is_truthy()? {
        // `len` stops at `sys.maxsize`, and a range does not.
        let len = items.call_method1("index", (items.get_item(-1)?,))?.add(1)?;
        return Ok((Kind::Sequence, u64::read(&len, "len(items)")?));
    }
    if items.cast::<PySequence>().is_ok() {
        return Ok((Kind::Sequence, items.len()? as u64));
    }
    match () {
        _ if is_ndarray(items)? => {
            let len = items.len().map_err(|_| wrong_value("items", "of at least one dimension"))?;
            Ok((Kind::Array, len as u64))
        }
        _ if is_column(items)? => Ok((Kind::Column, items.len()? as u64)),
        _ if is_float(items)? || items.hasattr("__index__")? => {
            Ok((Kind::Count, u64::read(items, "items")?))
        }
        _ => {
            Err(wrong_type("items", "a sequence, such as a list, a NumPy array or a count", items))
        }
    }
}

/// For runtimes in which a number does not stand for the integers below it.
fn inspect_members(items: &Object) -> PyResult<(Kind, u64)> {
    match inspect(items)? {
        (Kind::Count, _) => Err(wrong_type("items", "a sequence, such as range(n)", items)),
        found => Ok(found),
    }
}

/// A list is read directly, which spares making an `int` for the index.
fn member<'py>(items: &Object<'py>, kind: &Kind, index: u64) -> PyResult<Object<'py>> {
    match (items.cast_exact::<PyList>(), kind) {
        (Ok(list), _) => list.get_item(index as usize),
        (_, Kind::Count) => new_int(items.py(), index),
        (_, Kind::Column) => items.getattr_opt("iloc")?.as_ref().unwrap_or(items).get_item(index),
        _ => items.get_item(new_int(items.py(), index)?),
    }
}

/// Signed, since NumPy would copy any other type before indexing by it.
pub fn index_array(py: Python<'_>, indices: Vec<u64>) -> PyResult<Object<'_>> {
    Array::of_type(py, &indices, i64::DTYPE)
}

/// The arrays that make up `items`. Assigning to a masked array as a whole can skip masked places,
/// so its data and its mask move apart.
fn layers<'py>(items: &Object<'py>) -> PyResult<Vec<Object<'py>>> {
    if is_plain_ndarray(items)? {
        return Ok(vec![items.clone()]);
    }
    let ma = items.py().import("numpy.ma")?;
    let mask = ma.call_method1("getmask", (items,))?;
    let mut layers = vec![ma.call_method1("getdata", (items,))?];
    if !mask.is(ma.getattr("nomask")?) {
        layers.push(mask);
    }
    Ok(layers)
}
