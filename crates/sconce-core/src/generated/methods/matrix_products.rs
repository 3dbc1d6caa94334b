// Generated from ops.yaml by `cargo gen generate`. Do not edit.

use super::super::*;

/// # Matrix products
///
/// Products of vectors, matrices and batches of them.
///
/// [`addbmm`](#method.addbmm)
/// [`addmm`](#method.addmm)
/// [`addmm_dtype`](#method.addmm_dtype)
/// [`addmv`](#method.addmv)
/// [`addr`](#method.addr)
/// [`baddbmm`](#method.baddbmm)
/// [`baddbmm_dtype`](#method.baddbmm_dtype)
/// [`bmm`](#method.bmm)
/// [`bmm_dtype`](#method.bmm_dtype)
/// [`chain_matmul`](#method.chain_matmul)
/// [`cross`](#method.cross)
/// [`dot`](#method.dot)
/// [`einsum`](#method.einsum)
/// [`ger`](#method.ger)
/// [`inner`](#method.inner)
/// [`kron`](#method.kron)
/// [`linalg_cross`](#method.linalg_cross)
/// [`linalg_matmul`](#method.linalg_matmul)
/// [`linalg_multi_dot`](#method.linalg_multi_dot)
/// [`linalg_vecdot`](#method.linalg_vecdot)
/// [`matmul`](#method.matmul)
/// [`mm`](#method.mm)
/// [`mm_dtype`](#method.mm_dtype)
/// [`mv`](#method.mv)
/// [`outer`](#method.outer)
/// [`tensordot`](#method.tensordot)
/// [`vdot`](#method.vdot)
impl Tensor {
    /// Computes `beta * self + alpha * sum(batch1 @ batch2)`, summing the matrix products over the batch into one matrix.
    ///
    /// `addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`, in every release.
    /// [`addbmm_with`](Self::addbmm_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias("must_addbmm"))]
    #[inline]
    pub fn addbmm(&self, batch1: &Tensor, batch2: &Tensor) -> Result<Tensor> {
        self.addbmm_with(batch1, batch2, identity)
    }

    /// Like [`addbmm`](Self::addbmm), but takes a closure that sets its options.
    #[doc(alias("must_addbmm_with"))]
    #[inline]
    pub fn addbmm_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: impl FnOnce(AddbmmOptions) -> AddbmmOptions,
    ) -> Result<Tensor> {
        let options = options(AddbmmOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addbmm,
                (
                    self.raw(),
                    batch1.raw(),
                    batch2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }
    }

    /// Computes `beta * self + alpha * sum(batch1 @ batch2)`, summing the matrix products over the batch into one matrix. In place.
    ///
    /// `addbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`addbmm_with_`](Self::addbmm_with_) overrides `beta=1`, `alpha=1`.
    #[doc(alias("must_addbmm_"))]
    #[inline]
    pub fn addbmm_(&mut self, batch1: &Tensor, batch2: &Tensor) -> Result<&mut Self> {
        self.addbmm_with_(batch1, batch2, identity)
    }

    /// Like [`addbmm_`](Self::addbmm_), but takes a closure that sets its options.
    #[doc(alias("must_addbmm_with_"))]
    #[inline]
    pub fn addbmm_with_(
        &mut self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: impl FnOnce(AddbmmInPlaceOptions) -> AddbmmInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(AddbmmInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::addbmm_,
                (
                    self.raw_mut(),
                    batch1.raw(),
                    batch2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Computes `beta * self + alpha * sum(batch1 @ batch2)`, summing the matrix products over the batch into one matrix. Writes to `out`.
    ///
    /// `addbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`addbmm_out_with`](Self::addbmm_out_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias("addbmm", "addbmm.out", "must_addbmm_out"))]
    #[inline]
    pub fn addbmm_out(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.addbmm_out_with(batch1, batch2, out, identity)
    }

    /// Like [`addbmm_out`](Self::addbmm_out), but takes a closure that sets its options.
    #[doc(alias("must_addbmm_out_with"))]
    #[inline]
    pub fn addbmm_out_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(AddbmmOutOptions) -> AddbmmOutOptions,
    ) -> Result<()> {
        let options = options(AddbmmOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addbmm_out,
                (
                    self.raw(),
                    batch1.raw(),
                    batch2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Computes `beta * self + alpha * (mat1 @ mat2)` for matrices. With a `beta` of 0, NaN and infinities in `self` are ignored.
    ///
    /// `addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`, in every release.
    /// [`addmm_with`](Self::addmm_with) overrides `beta=1`, `alpha=1`.
    ///
    /// Other overloads: [`addmm_dtype`](Self::addmm_dtype).
    ///
    /// ```
    /// let x = Tensor::new([10f32, 20.])?;
    /// let mat1 = Tensor::new([[1f32, 2.], [3., 4.]])?;
    /// let mat2 = Tensor::new([[1f32, 0.], [0., 1.]])?;
    /// let y = x.addmm(&mat1, &mat2)?;
    /// assert_eq!(y.to_list::<Vec<Vec<f32>>>()?, [[11., 22.], [13., 24.]]);
    /// ```
    #[doc(alias("must_addmm"))]
    #[inline]
    pub fn addmm(&self, mat1: &Tensor, mat2: &Tensor) -> Result<Tensor> { // other overloads: addmm_dtype
        self.addmm_with(mat1, mat2, identity)
    }

    /// Like [`addmm`](Self::addmm), but takes a closure that sets its options.
    #[doc(alias("must_addmm_with"))]
    #[inline]
    pub fn addmm_with( // other overloads: addmm_dtype
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        options: impl FnOnce(AddmmOptions) -> AddmmOptions,
    ) -> Result<Tensor> {
        let options = options(AddmmOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addmm,
                (
                    self.raw(),
                    mat1.raw(),
                    mat2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }
    }

    /// Computes `beta * self + alpha * (mat1 @ mat2)` as `out_dtype`, such as float32 from half-precision inputs. It has no CPU kernel.
    ///
    /// `addmm.dtype(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor`, in every release.
    /// [`addmm_dtype_with`](Self::addmm_dtype_with) overrides `beta=1`, `alpha=1`.
    ///
    /// Other overloads: [`addmm`](Self::addmm).
    #[doc(alias("addmm", "addmm.dtype", "must_addmm_dtype"))]
    #[inline]
    pub fn addmm_dtype( // other overloads: addmm
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out_dtype: DType,
    ) -> Result<Tensor> {
        self.addmm_dtype_with(mat1, mat2, out_dtype, identity)
    }

    /// Like [`addmm_dtype`](Self::addmm_dtype), but takes a closure that sets its options.
    #[doc(alias("must_addmm_dtype_with"))]
    #[inline]
    pub fn addmm_dtype_with( // other overloads: addmm
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out_dtype: DType,
        options: impl FnOnce(AddmmDtypeOptions) -> AddmmDtypeOptions,
    ) -> Result<Tensor> {
        let options = options(AddmmDtypeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addmm_dtype,
                (
                    self.raw(),
                    mat1.raw(),
                    mat2.raw(),
                    out_dtype.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }
    }

    /// Computes `beta * self + alpha * (mat1 @ mat2)` for matrices. With a `beta` of 0, NaN and infinities in `self` are ignored. In place.
    ///
    /// `addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`addmm_with_`](Self::addmm_with_) overrides `beta=1`, `alpha=1`.
    #[doc(alias("must_addmm_"))]
    #[inline]
    pub fn addmm_(&mut self, mat1: &Tensor, mat2: &Tensor) -> Result<&mut Self> {
        self.addmm_with_(mat1, mat2, identity)
    }

    /// Like [`addmm_`](Self::addmm_), but takes a closure that sets its options.
    #[doc(alias("must_addmm_with_"))]
    #[inline]
    pub fn addmm_with_(
        &mut self,
        mat1: &Tensor,
        mat2: &Tensor,
        options: impl FnOnce(AddmmInPlaceOptions) -> AddmmInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(AddmmInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::addmm_,
                (
                    self.raw_mut(),
                    mat1.raw(),
                    mat2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Computes `beta * self + alpha * (mat1 @ mat2)` as `out_dtype`, such as float32 from half-precision inputs. It has no CPU kernel. Writes to `out`.
    ///
    /// `addmm.dtype_out(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`addmm_dtype_out_with`](Self::addmm_dtype_out_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias("addmm", "addmm.dtype_out", "must_addmm_dtype_out"))]
    #[inline]
    pub fn addmm_dtype_out( // other overloads: addmm_out
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
    ) -> Result<()> {
        self.addmm_dtype_out_with(mat1, mat2, out_dtype, out, identity)
    }

    /// Like [`addmm_dtype_out`](Self::addmm_dtype_out), but takes a closure that sets its options.
    #[doc(alias("must_addmm_dtype_out_with"))]
    #[inline]
    pub fn addmm_dtype_out_with( // other overloads: addmm_out
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
        options: impl FnOnce(AddmmDtypeOutOptions) -> AddmmDtypeOutOptions,
    ) -> Result<()> {
        let options = options(AddmmDtypeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addmm_dtype_out,
                (
                    self.raw(),
                    mat1.raw(),
                    mat2.raw(),
                    out_dtype.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Computes `beta * self + alpha * (mat1 @ mat2)` for matrices. With a `beta` of 0, NaN and infinities in `self` are ignored. Writes to `out`.
    ///
    /// `addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`addmm_out_with`](Self::addmm_out_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias("addmm", "addmm.out", "must_addmm_out"))]
    #[inline]
    pub fn addmm_out( // other overloads: addmm_dtype_out
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.addmm_out_with(mat1, mat2, out, identity)
    }

    /// Like [`addmm_out`](Self::addmm_out), but takes a closure that sets its options.
    #[doc(alias("must_addmm_out_with"))]
    #[inline]
    pub fn addmm_out_with( // other overloads: addmm_dtype_out
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(AddmmOutOptions) -> AddmmOutOptions,
    ) -> Result<()> {
        let options = options(AddmmOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addmm_out,
                (
                    self.raw(),
                    mat1.raw(),
                    mat2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Computes `beta * self + alpha * (mat @ vec)` for a matrix and a vector.
    ///
    /// `addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor`, in every release.
    /// [`addmv_with`](Self::addmv_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias("must_addmv"))]
    #[inline]
    pub fn addmv(&self, mat: &Tensor, vec: &Tensor) -> Result<Tensor> {
        self.addmv_with(mat, vec, identity)
    }

    /// Like [`addmv`](Self::addmv), but takes a closure that sets its options.
    #[doc(alias("must_addmv_with"))]
    #[inline]
    pub fn addmv_with(
        &self,
        mat: &Tensor,
        vec: &Tensor,
        options: impl FnOnce(AddmvOptions) -> AddmvOptions,
    ) -> Result<Tensor> {
        let options = options(AddmvOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addmv,
                (
                    self.raw(),
                    mat.raw(),
                    vec.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }
    }

    /// Computes `beta * self + alpha * (mat @ vec)` for a matrix and a vector. In place.
    ///
    /// `addmv_(Tensor(a!) self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`addmv_with_`](Self::addmv_with_) overrides `beta=1`, `alpha=1`.
    #[doc(alias("must_addmv_"))]
    #[inline]
    pub fn addmv_(&mut self, mat: &Tensor, vec: &Tensor) -> Result<&mut Self> {
        self.addmv_with_(mat, vec, identity)
    }

    /// Like [`addmv_`](Self::addmv_), but takes a closure that sets its options.
    #[doc(alias("must_addmv_with_"))]
    #[inline]
    pub fn addmv_with_(
        &mut self,
        mat: &Tensor,
        vec: &Tensor,
        options: impl FnOnce(AddmvInPlaceOptions) -> AddmvInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(AddmvInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::addmv_,
                (
                    self.raw_mut(),
                    mat.raw(),
                    vec.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Computes `beta * self + alpha * (mat @ vec)` for a matrix and a vector. Writes to `out`.
    ///
    /// `addmv.out(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`addmv_out_with`](Self::addmv_out_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias("addmv", "addmv.out", "must_addmv_out"))]
    #[inline]
    pub fn addmv_out(&self, mat: &Tensor, vec: &Tensor, out: &mut Tensor) -> Result<()> {
        self.addmv_out_with(mat, vec, out, identity)
    }

    /// Like [`addmv_out`](Self::addmv_out), but takes a closure that sets its options.
    #[doc(alias("must_addmv_out_with"))]
    #[inline]
    pub fn addmv_out_with(
        &self,
        mat: &Tensor,
        vec: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(AddmvOutOptions) -> AddmvOutOptions,
    ) -> Result<()> {
        let options = options(AddmvOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addmv_out,
                (
                    self.raw(),
                    mat.raw(),
                    vec.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Computes `beta * self + alpha * outer(vec1, vec2)`.
    ///
    /// `addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`, in every release.
    /// [`addr_with`](Self::addr_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias("must_addr"))]
    #[inline]
    pub fn addr(&self, vec1: &Tensor, vec2: &Tensor) -> Result<Tensor> {
        self.addr_with(vec1, vec2, identity)
    }

    /// Like [`addr`](Self::addr), but takes a closure that sets its options.
    #[doc(alias("must_addr_with"))]
    #[inline]
    pub fn addr_with(
        &self,
        vec1: &Tensor,
        vec2: &Tensor,
        options: impl FnOnce(AddrOptions) -> AddrOptions,
    ) -> Result<Tensor> {
        let options = options(AddrOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addr,
                (
                    self.raw(),
                    vec1.raw(),
                    vec2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }
    }

    /// Computes `beta * self + alpha * outer(vec1, vec2)`. In place.
    ///
    /// `addr_(Tensor(a!) self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`addr_with_`](Self::addr_with_) overrides `beta=1`, `alpha=1`.
    #[doc(alias("must_addr_"))]
    #[inline]
    pub fn addr_(&mut self, vec1: &Tensor, vec2: &Tensor) -> Result<&mut Self> {
        self.addr_with_(vec1, vec2, identity)
    }

    /// Like [`addr_`](Self::addr_), but takes a closure that sets its options.
    #[doc(alias("must_addr_with_"))]
    #[inline]
    pub fn addr_with_(
        &mut self,
        vec1: &Tensor,
        vec2: &Tensor,
        options: impl FnOnce(AddrInPlaceOptions) -> AddrInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(AddrInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::addr_,
                (
                    self.raw_mut(),
                    vec1.raw(),
                    vec2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Computes `beta * self + alpha * outer(vec1, vec2)`. Writes to `out`.
    ///
    /// `addr.out(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`addr_out_with`](Self::addr_out_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias("addr", "addr.out", "must_addr_out"))]
    #[inline]
    pub fn addr_out(
        &self,
        vec1: &Tensor,
        vec2: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.addr_out_with(vec1, vec2, out, identity)
    }

    /// Like [`addr_out`](Self::addr_out), but takes a closure that sets its options.
    #[doc(alias("must_addr_out_with"))]
    #[inline]
    pub fn addr_out_with(
        &self,
        vec1: &Tensor,
        vec2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(AddrOutOptions) -> AddrOutOptions,
    ) -> Result<()> {
        let options = options(AddrOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::addr_out,
                (
                    self.raw(),
                    vec1.raw(),
                    vec2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Computes `beta * self + alpha * (batch1 @ batch2)` for 3-D batches of matrices, keeping the batch dimension.
    ///
    /// `baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`, in every release.
    /// [`baddbmm_with`](Self::baddbmm_with) overrides `beta=1`, `alpha=1`.
    ///
    /// Other overloads: [`baddbmm_dtype`](Self::baddbmm_dtype).
    #[doc(alias("must_baddbmm"))]
    #[inline]
    pub fn baddbmm(&self, batch1: &Tensor, batch2: &Tensor) -> Result<Tensor> { // other overloads: baddbmm_dtype
        self.baddbmm_with(batch1, batch2, identity)
    }

    /// Like [`baddbmm`](Self::baddbmm), but takes a closure that sets its options.
    #[doc(alias("must_baddbmm_with"))]
    #[inline]
    pub fn baddbmm_with( // other overloads: baddbmm_dtype
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: impl FnOnce(BaddbmmOptions) -> BaddbmmOptions,
    ) -> Result<Tensor> {
        let options = options(BaddbmmOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::baddbmm,
                (
                    self.raw(),
                    batch1.raw(),
                    batch2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }
    }

    /// Computes `beta * self + alpha * (batch1 @ batch2)` as `out_dtype`, such as float32 from half-precision inputs. It has no CPU kernel.
    ///
    /// `baddbmm.dtype(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor`, in every release.
    /// [`baddbmm_dtype_with`](Self::baddbmm_dtype_with) overrides `beta=1`, `alpha=1`.
    ///
    /// Other overloads: [`baddbmm`](Self::baddbmm).
    #[doc(alias("baddbmm", "baddbmm.dtype", "must_baddbmm_dtype"))]
    #[inline]
    pub fn baddbmm_dtype( // other overloads: baddbmm
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out_dtype: DType,
    ) -> Result<Tensor> {
        self.baddbmm_dtype_with(batch1, batch2, out_dtype, identity)
    }

    /// Like [`baddbmm_dtype`](Self::baddbmm_dtype), but takes a closure that sets its options.
    #[doc(alias("must_baddbmm_dtype_with"))]
    #[inline]
    pub fn baddbmm_dtype_with( // other overloads: baddbmm
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out_dtype: DType,
        options: impl FnOnce(BaddbmmDtypeOptions) -> BaddbmmDtypeOptions,
    ) -> Result<Tensor> {
        let options = options(BaddbmmDtypeOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::baddbmm_dtype,
                (
                    self.raw(),
                    batch1.raw(),
                    batch2.raw(),
                    out_dtype.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }
    }

    /// Computes `beta * self + alpha * (batch1 @ batch2)` for 3-D batches of matrices, keeping the batch dimension. In place.
    ///
    /// `baddbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`, in every release.
    /// [`baddbmm_with_`](Self::baddbmm_with_) overrides `beta=1`, `alpha=1`.
    #[doc(alias("must_baddbmm_"))]
    #[inline]
    pub fn baddbmm_(&mut self, batch1: &Tensor, batch2: &Tensor) -> Result<&mut Self> {
        self.baddbmm_with_(batch1, batch2, identity)
    }

    /// Like [`baddbmm_`](Self::baddbmm_), but takes a closure that sets its options.
    #[doc(alias("must_baddbmm_with_"))]
    #[inline]
    pub fn baddbmm_with_(
        &mut self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: impl FnOnce(BaddbmmInPlaceOptions) -> BaddbmmInPlaceOptions,
    ) -> Result<&mut Self> {
        let options = options(BaddbmmInPlaceOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        let () = unsafe {
            run(
                &ops::baddbmm_,
                (
                    self.raw_mut(),
                    batch1.raw(),
                    batch2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                ),
            )
        }?;
        Ok(self)
    }

    /// Computes `beta * self + alpha * (batch1 @ batch2)` as `out_dtype`, such as float32 from half-precision inputs. It has no CPU kernel. Writes to `out`.
    ///
    /// `baddbmm.dtype_out(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`baddbmm_dtype_out_with`](Self::baddbmm_dtype_out_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias("baddbmm", "baddbmm.dtype_out", "must_baddbmm_dtype_out"))]
    #[inline]
    pub fn baddbmm_dtype_out( // other overloads: baddbmm_out
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
    ) -> Result<()> {
        self.baddbmm_dtype_out_with(batch1, batch2, out_dtype, out, identity)
    }

    /// Like [`baddbmm_dtype_out`](Self::baddbmm_dtype_out), but takes a closure that sets its options.
    #[doc(alias("must_baddbmm_dtype_out_with"))]
    #[inline]
    pub fn baddbmm_dtype_out_with( // other overloads: baddbmm_out
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
        options: impl FnOnce(BaddbmmDtypeOutOptions) -> BaddbmmDtypeOutOptions,
    ) -> Result<()> {
        let options = options(BaddbmmDtypeOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::baddbmm_dtype_out,
                (
                    self.raw(),
                    batch1.raw(),
                    batch2.raw(),
                    out_dtype.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Computes `beta * self + alpha * (batch1 @ batch2)` for 3-D batches of matrices, keeping the batch dimension. Writes to `out`.
    ///
    /// `baddbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`baddbmm_out_with`](Self::baddbmm_out_with) overrides `beta=1`, `alpha=1`.
    #[doc(alias("baddbmm", "baddbmm.out", "must_baddbmm_out"))]
    #[inline]
    pub fn baddbmm_out( // other overloads: baddbmm_dtype_out
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out: &mut Tensor,
    ) -> Result<()> {
        self.baddbmm_out_with(batch1, batch2, out, identity)
    }

    /// Like [`baddbmm_out`](Self::baddbmm_out), but takes a closure that sets its options.
    #[doc(alias("must_baddbmm_out_with"))]
    #[inline]
    pub fn baddbmm_out_with( // other overloads: baddbmm_dtype_out
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(BaddbmmOutOptions) -> BaddbmmOutOptions,
    ) -> Result<()> {
        let options = options(BaddbmmOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::baddbmm_out,
                (
                    self.raw(),
                    batch1.raw(),
                    batch2.raw(),
                    options.beta.raw(),
                    options.alpha.raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Multiplies a `[b, n, m]` batch of matrices by the `[b, m, p]` batch `mat2`, without broadcasting.
    ///
    /// `bmm(Tensor self, Tensor mat2) -> Tensor`, in every release.
    ///
    /// Other overloads: [`bmm_dtype`](Self::bmm_dtype).
    ///
    /// ```
    /// let x = Tensor::new([[[1f32, 2.]]])?;
    /// let mat2 = Tensor::new([[[3f32], [4.]]])?;
    /// let y = x.bmm(&mat2)?;
    /// assert_eq!(y.shape(), [1, 1, 1]);
    /// assert_eq!(y.to_vec::<f32>()?, [11.]);
    /// ```
    #[doc(alias("must_bmm"))]
    #[inline]
    pub fn bmm(&self, mat2: &Tensor) -> Result<Tensor> { // other overloads: bmm_dtype
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bmm, (self.raw(), mat2.raw())) }
    }

    /// Multiplies by the batch of matrices `mat2`, giving `out_dtype`, such as float32 from half-precision inputs. It has no CPU kernel.
    ///
    /// `bmm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor`, in every release.
    ///
    /// Other overloads: [`bmm`](Self::bmm).
    #[doc(alias("bmm", "bmm.dtype", "must_bmm_dtype"))]
    #[inline]
    pub fn bmm_dtype(&self, mat2: &Tensor, out_dtype: DType) -> Result<Tensor> { // other overloads: bmm
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bmm_dtype, (self.raw(), mat2.raw(), out_dtype.raw())) }
    }

    /// Multiplies by the batch of matrices `mat2`, giving `out_dtype`, such as float32 from half-precision inputs. It has no CPU kernel. Writes to `out`.
    ///
    /// `bmm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("bmm", "bmm.dtype_out", "must_bmm_dtype_out"))]
    #[inline]
    pub fn bmm_dtype_out( // other overloads: bmm_out
        &self,
        mat2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::bmm_dtype_out,
                (self.raw(), mat2.raw(), out_dtype.raw(), out.raw_mut()),
            )
        }
    }

    /// Multiplies a `[b, n, m]` batch of matrices by the `[b, m, p]` batch `mat2`, without broadcasting. Writes to `out`.
    ///
    /// `bmm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("bmm", "bmm.out", "must_bmm_out"))]
    #[inline]
    pub fn bmm_out(&self, mat2: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: bmm_dtype_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::bmm_out, (self.raw(), mat2.raw(), out.raw_mut())) }
    }

    /// Multiplies `matrices` with the cheapest grouping. Prefer `linalg_multi_dot`.
    ///
    /// `chain_matmul(Tensor[] matrices) -> Tensor`, in every release.
    #[doc(alias("must_chain_matmul"))]
    #[inline]
    pub fn chain_matmul(matrices: impl IntoTensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::chain_matmul, (matrices.into_list()?.tensors().raw(),)) }
    }

    /// Multiplies `matrices` with the cheapest grouping. Prefer `linalg_multi_dot`. Writes to `out`.
    ///
    /// `chain_matmul.out(Tensor[] matrices, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("chain_matmul", "chain_matmul.out", "must_chain_matmul_out"))]
    #[inline]
    pub fn chain_matmul_out(
        matrices: impl IntoTensorList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::chain_matmul_out,
                (matrices.into_list()?.tensors().raw(), out.raw_mut()),
            )
        }
    }

    /// Takes the cross product of 3-vectors along `dim`. By default that is the first dimension of size 3, where `linalg_cross` uses the last dimension.
    ///
    /// `cross(Tensor self, Tensor other, int? dim=None) -> Tensor`, in every release.
    /// [`cross_with`](Self::cross_with) overrides `dim=None`.
    #[doc(alias("must_cross"))]
    #[inline]
    pub fn cross(&self, other: &Tensor) -> Result<Tensor> {
        self.cross_with(other, identity)
    }

    /// Like [`cross`](Self::cross), but takes a closure that sets its options.
    #[doc(alias("must_cross_with"))]
    #[inline]
    pub fn cross_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(CrossOptions) -> CrossOptions,
    ) -> Result<Tensor> {
        let options = options(CrossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::cross, (self.raw(), other.raw(), options.dim.raw())) }
    }

    /// Takes the cross product of 3-vectors along `dim`. By default that is the first dimension of size 3, where `linalg_cross` uses the last dimension. Writes to `out`.
    ///
    /// `cross.out(Tensor self, Tensor other, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`cross_out_with`](Self::cross_out_with) overrides `dim=None`.
    #[doc(alias("cross", "cross.out", "must_cross_out"))]
    #[inline]
    pub fn cross_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        self.cross_out_with(other, out, identity)
    }

    /// Like [`cross_out`](Self::cross_out), but takes a closure that sets its options.
    #[doc(alias("must_cross_out_with"))]
    #[inline]
    pub fn cross_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(CrossOutOptions) -> CrossOutOptions,
    ) -> Result<()> {
        let options = options(CrossOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::cross_out,
                (self.raw(), other.raw(), options.dim.raw(), out.raw_mut()),
            )
        }
    }

    /// Takes the dot product of two 1-D tensors of equal length, conjugating neither.
    ///
    /// `dot(Tensor self, Tensor tensor) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([1f32, 2.])?;
    /// let tensor = Tensor::new([3f32, 4.])?;
    /// let y = x.dot(&tensor)?;
    /// assert_eq!(y.item::<f32>()?, 11.);
    /// ```
    #[doc(alias("must_dot"))]
    #[inline]
    pub fn dot(&self, tensor: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dot, (self.raw(), tensor.raw())) }
    }

    /// Takes the dot product of two 1-D tensors of equal length, conjugating neither. Writes to `out`.
    ///
    /// `dot.out(Tensor self, Tensor tensor, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("dot", "dot.out", "must_dot_out"))]
    #[inline]
    pub fn dot_out(&self, tensor: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::dot_out, (self.raw(), tensor.raw(), out.raw_mut())) }
    }

    /// Sums products of `tensors` as the subscripts in `equation` say, such as `ij,jk->ik`, with `...` for batch dimensions. They are contracted left to right unless `path` lists pairs of operand positions.
    ///
    /// `einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor`, in every release.
    /// [`einsum_with`](Self::einsum_with) overrides `path=None`.
    ///
    /// ```
    /// let tensors = [Tensor::new([[1f32, 2.], [3., 4.]])?, Tensor::new([1f32, 10.])?];
    /// let y = Tensor::einsum("ij,j->i", &tensors)?;
    /// assert_eq!(y.to_vec::<f32>()?, [21., 43.]);
    /// ```
    #[doc(alias("must_einsum"))]
    #[inline]
    pub fn einsum(equation: &str, tensors: impl IntoTensorList) -> Result<Tensor> {
        Self::einsum_with(equation, tensors, identity)
    }

    /// Like [`einsum`](Self::einsum), but takes a closure that sets its options.
    #[doc(alias("must_einsum_with"))]
    #[inline]
    pub fn einsum_with(
        equation: &str,
        tensors: impl IntoTensorList,
        options: impl FnOnce(EinsumOptions) -> EinsumOptions,
    ) -> Result<Tensor> {
        let options = options(EinsumOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::einsum,
                (
                    equation.raw(),
                    tensors.into_list()?.tensors().raw(),
                    options.path.raw(),
                ),
            )
        }
    }

    /// Takes the outer product with `vec2`. Same as `outer`.
    ///
    /// `ger(Tensor self, Tensor vec2) -> Tensor`, in every release.
    #[doc(alias("must_ger"))]
    #[inline]
    pub fn ger(&self, vec2: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ger, (self.raw(), vec2.raw())) }
    }

    /// Takes the outer product with `vec2`. Same as `outer`. Writes to `out`.
    ///
    /// `ger.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("ger", "ger.out", "must_ger_out"))]
    #[inline]
    pub fn ger_out(&self, vec2: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::ger_out, (self.raw(), vec2.raw(), out.raw_mut())) }
    }

    /// Sums products over the last dimension of both tensors. The result has the remaining dimensions of `self`, then those of `other`.
    ///
    /// `inner(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_inner"))]
    #[inline]
    pub fn inner(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::inner, (self.raw(), other.raw())) }
    }

    /// Sums products over the last dimension of both tensors. The result has the remaining dimensions of `self`, then those of `other`. Writes to `out`.
    ///
    /// `inner.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("inner", "inner.out", "must_inner_out"))]
    #[inline]
    pub fn inner_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::inner_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Takes the Kronecker product: a block for each element, holding `other` scaled by it.
    ///
    /// `kron(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_kron"))]
    #[inline]
    pub fn kron(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::kron, (self.raw(), other.raw())) }
    }

    /// Takes the Kronecker product: a block for each element, holding `other` scaled by it. Writes to `out`.
    ///
    /// `kron.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("kron", "kron.out", "must_kron_out"))]
    #[inline]
    pub fn kron_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::kron_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Takes the cross product of 3-vectors along `dim`, broadcasting the other dimensions.
    ///
    /// `linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor`, in every release.
    /// [`linalg_cross_with`](Self::linalg_cross_with) overrides `dim=-1`.
    #[doc(alias("must_linalg_cross"))]
    #[inline]
    pub fn linalg_cross(&self, other: &Tensor) -> Result<Tensor> {
        self.linalg_cross_with(other, identity)
    }

    /// Like [`linalg_cross`](Self::linalg_cross), but takes a closure that sets its options.
    #[doc(alias("must_linalg_cross_with"))]
    #[inline]
    pub fn linalg_cross_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(LinalgCrossOptions) -> LinalgCrossOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgCrossOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_cross, (self.raw(), other.raw(), options.dim)) }
    }

    /// Takes the cross product of 3-vectors along `dim`, broadcasting the other dimensions. Writes to `out`.
    ///
    /// `linalg_cross.out(Tensor self, Tensor other, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_cross_out_with`](Self::linalg_cross_out_with) overrides `dim=-1`.
    #[doc(alias("linalg_cross", "linalg_cross.out", "must_linalg_cross_out"))]
    #[inline]
    pub fn linalg_cross_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        self.linalg_cross_out_with(other, out, identity)
    }

    /// Like [`linalg_cross_out`](Self::linalg_cross_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_cross_out_with"))]
    #[inline]
    pub fn linalg_cross_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(LinalgCrossOutOptions) -> LinalgCrossOutOptions,
    ) -> Result<()> {
        let options = options(LinalgCrossOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_cross_out,
                (self.raw(), other.raw(), options.dim, out.raw_mut()),
            )
        }
    }

    /// Multiplies matrices, broadcasting batch dimensions. Same as `matmul`.
    ///
    /// `linalg_matmul(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_linalg_matmul"))]
    #[inline]
    pub fn linalg_matmul(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_matmul, (self.raw(), other.raw())) }
    }

    /// Multiplies matrices, broadcasting batch dimensions. Same as `matmul`. Writes to `out`.
    ///
    /// `linalg_matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("linalg_matmul", "linalg_matmul.out", "must_linalg_matmul_out"))]
    #[inline]
    pub fn linalg_matmul_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(&ops::linalg_matmul_out, (self.raw(), other.raw(), out.raw_mut()))
        }
    }

    /// Multiplies two or more matrices with the cheapest grouping. The first and last may be vectors.
    ///
    /// `linalg_multi_dot(Tensor[] tensors) -> Tensor`, in every release.
    #[doc(alias("must_linalg_multi_dot"))]
    #[inline]
    pub fn linalg_multi_dot(tensors: impl IntoTensorList) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_multi_dot, (tensors.into_list()?.tensors().raw(),)) }
    }

    /// Multiplies two or more matrices with the cheapest grouping. The first and last may be vectors. Writes to `out`.
    ///
    /// `linalg_multi_dot.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(
        alias("linalg_multi_dot", "linalg_multi_dot.out", "must_linalg_multi_dot_out")
    )]
    #[inline]
    pub fn linalg_multi_dot_out(
        tensors: impl IntoTensorList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_multi_dot_out,
                (tensors.into_list()?.tensors().raw(), out.raw_mut()),
            )
        }
    }

    /// Takes dot products with `y` along `dim`, conjugating the tensor and broadcasting the other dimensions.
    ///
    /// `linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor`, in every release.
    /// [`linalg_vecdot_with`](Self::linalg_vecdot_with) overrides `dim=-1`.
    #[doc(alias("must_linalg_vecdot"))]
    #[inline]
    pub fn linalg_vecdot(&self, y: &Tensor) -> Result<Tensor> {
        self.linalg_vecdot_with(y, identity)
    }

    /// Like [`linalg_vecdot`](Self::linalg_vecdot), but takes a closure that sets its options.
    #[doc(alias("must_linalg_vecdot_with"))]
    #[inline]
    pub fn linalg_vecdot_with(
        &self,
        y: &Tensor,
        options: impl FnOnce(LinalgVecdotOptions) -> LinalgVecdotOptions,
    ) -> Result<Tensor> {
        let options = options(LinalgVecdotOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::linalg_vecdot, (self.raw(), y.raw(), options.dim)) }
    }

    /// Takes dot products with `y` along `dim`, conjugating the tensor and broadcasting the other dimensions. Writes to `out`.
    ///
    /// `linalg_vecdot.out(Tensor x, Tensor y, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)`, in every release.
    /// [`linalg_vecdot_out_with`](Self::linalg_vecdot_out_with) overrides `dim=-1`.
    #[doc(alias("linalg_vecdot", "linalg_vecdot.out", "must_linalg_vecdot_out"))]
    #[inline]
    pub fn linalg_vecdot_out(&self, y: &Tensor, out: &mut Tensor) -> Result<()> {
        self.linalg_vecdot_out_with(y, out, identity)
    }

    /// Like [`linalg_vecdot_out`](Self::linalg_vecdot_out), but takes a closure that sets its options.
    #[doc(alias("must_linalg_vecdot_out_with"))]
    #[inline]
    pub fn linalg_vecdot_out_with(
        &self,
        y: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(LinalgVecdotOutOptions) -> LinalgVecdotOutOptions,
    ) -> Result<()> {
        let options = options(LinalgVecdotOutOptions::default());
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::linalg_vecdot_out,
                (self.raw(), y.raw(), options.dim, out.raw_mut()),
            )
        }
    }

    /// Multiplies the matrices in the last two dimensions, broadcasting the leading ones. A 1-D operand acts as a row on the left or a column on the right, and that added dimension is dropped again.
    ///
    /// `matmul(Tensor self, Tensor other) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([[1f32, 2.], [3., 4.]])?;
    /// let other = Tensor::new([1f32, 10.])?;
    /// let y = x.matmul(&other)?;
    /// assert_eq!(y.to_vec::<f32>()?, [21., 43.]);
    /// ```
    #[doc(alias("must_matmul"))]
    #[inline]
    pub fn matmul(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::matmul, (self.raw(), other.raw())) }
    }

    /// Multiplies the matrices in the last two dimensions, broadcasting the leading ones. A 1-D operand acts as a row on the left or a column on the right, and that added dimension is dropped again. Writes to `out`.
    ///
    /// `matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("matmul", "matmul.out", "must_matmul_out"))]
    #[inline]
    pub fn matmul_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::matmul_out, (self.raw(), other.raw(), out.raw_mut())) }
    }

    /// Multiplies an `[n, m]` matrix by the `[m, p]` matrix `mat2`, without broadcasting.
    ///
    /// `mm(Tensor self, Tensor mat2) -> Tensor`, in every release.
    ///
    /// Other overloads: [`mm_dtype`](Self::mm_dtype).
    ///
    /// ```
    /// let x = Tensor::new([[1f32, 2.], [3., 4.]])?;
    /// let mat2 = Tensor::new([[1f32], [10.]])?;
    /// let y = x.mm(&mat2)?;
    /// assert_eq!(y.to_list::<Vec<Vec<f32>>>()?, [[21.], [43.]]);
    /// ```
    #[doc(alias("must_mm"))]
    #[inline]
    pub fn mm(&self, mat2: &Tensor) -> Result<Tensor> { // other overloads: mm_dtype
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mm, (self.raw(), mat2.raw())) }
    }

    /// Multiplies by the matrix `mat2`, giving `out_dtype`, such as float32 from half-precision inputs. It has no CPU kernel.
    ///
    /// `mm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor`, in every release.
    ///
    /// Other overloads: [`mm`](Self::mm).
    #[doc(alias("mm", "mm.dtype", "must_mm_dtype"))]
    #[inline]
    pub fn mm_dtype(&self, mat2: &Tensor, out_dtype: DType) -> Result<Tensor> { // other overloads: mm
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mm_dtype, (self.raw(), mat2.raw(), out_dtype.raw())) }
    }

    /// Multiplies by the matrix `mat2`, giving `out_dtype`, such as float32 from half-precision inputs. It has no CPU kernel. Writes to `out`.
    ///
    /// `mm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("mm", "mm.dtype_out", "must_mm_dtype_out"))]
    #[inline]
    pub fn mm_dtype_out( // other overloads: mm_out
        &self,
        mat2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::mm_dtype_out,
                (self.raw(), mat2.raw(), out_dtype.raw(), out.raw_mut()),
            )
        }
    }

    /// Multiplies an `[n, m]` matrix by the `[m, p]` matrix `mat2`, without broadcasting. Writes to `out`.
    ///
    /// `mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("mm", "mm.out", "must_mm_out"))]
    #[inline]
    pub fn mm_out(&self, mat2: &Tensor, out: &mut Tensor) -> Result<()> { // other overloads: mm_dtype_out
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mm_out, (self.raw(), mat2.raw(), out.raw_mut())) }
    }

    /// Multiplies an `[n, m]` matrix by the vector `vec` of length `m`.
    ///
    /// `mv(Tensor self, Tensor vec) -> Tensor`, in every release.
    #[doc(alias("must_mv"))]
    #[inline]
    pub fn mv(&self, vec: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mv, (self.raw(), vec.raw())) }
    }

    /// Multiplies an `[n, m]` matrix by the vector `vec` of length `m`. Writes to `out`.
    ///
    /// `mv.out(Tensor self, Tensor vec, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("mv", "mv.out", "must_mv_out"))]
    #[inline]
    pub fn mv_out(&self, vec: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::mv_out, (self.raw(), vec.raw(), out.raw_mut())) }
    }

    /// Multiplies every element of a vector of length `n` by every one of `vec2`, of length `m`, giving `[n, m]`.
    ///
    /// `outer(Tensor self, Tensor vec2) -> Tensor`, in every release.
    ///
    /// ```
    /// let x = Tensor::new([1i64, 2])?;
    /// let vec2 = Tensor::new([1i64, 10])?;
    /// let y = x.outer(&vec2)?;
    /// assert_eq!(y.to_list::<Vec<Vec<i64>>>()?, [[1, 10], [2, 20]]);
    /// ```
    #[doc(alias("must_outer"))]
    #[inline]
    pub fn outer(&self, vec2: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::outer, (self.raw(), vec2.raw())) }
    }

    /// Multiplies every element of a vector of length `n` by every one of `vec2`, of length `m`, giving `[n, m]`. Writes to `out`.
    ///
    /// `outer.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("outer", "outer.out", "must_outer_out"))]
    #[inline]
    pub fn outer_out(&self, vec2: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::outer_out, (self.raw(), vec2.raw(), out.raw_mut())) }
    }

    /// Sums products over the dimensions `dims_self`, paired with `dims_other` of `other`. The result has the remaining dimensions of `self`, then those of `other`.
    ///
    /// `tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor`, in every release.
    #[doc(alias("must_tensordot"))]
    #[inline]
    pub fn tensordot(
        &self,
        other: &Tensor,
        dims_self: impl IntList,
        dims_other: impl IntList,
    ) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::tensordot,
                (
                    self.raw(),
                    other.raw(),
                    dims_self.ints().raw(),
                    dims_other.ints().raw(),
                ),
            )
        }
    }

    /// Sums products over the dimensions `dims_self`, paired with `dims_other` of `other`. The result has the remaining dimensions of `self`, then those of `other`. Writes to `out`.
    ///
    /// `tensordot.out(Tensor self, Tensor other, int[] dims_self, int[] dims_other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("tensordot", "tensordot.out", "must_tensordot_out"))]
    #[inline]
    pub fn tensordot_out(
        &self,
        other: &Tensor,
        dims_self: impl IntList,
        dims_other: impl IntList,
        out: &mut Tensor,
    ) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe {
            call(
                &ops::tensordot_out,
                (
                    self.raw(),
                    other.raw(),
                    dims_self.ints().raw(),
                    dims_other.ints().raw(),
                    out.raw_mut(),
                ),
            )
        }
    }

    /// Takes the dot product of two 1-D tensors of equal length, conjugating `self` first.
    ///
    /// `vdot(Tensor self, Tensor other) -> Tensor`, in every release.
    #[doc(alias("must_vdot"))]
    #[inline]
    pub fn vdot(&self, other: &Tensor) -> Result<Tensor> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::vdot, (self.raw(), other.raw())) }
    }

    /// Takes the dot product of two 1-D tensors of equal length, conjugating `self` first. Writes to `out`.
    ///
    /// `vdot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`, in every release.
    #[doc(alias("vdot", "vdot.out", "must_vdot_out"))]
    #[inline]
    pub fn vdot_out(&self, other: &Tensor, out: &mut Tensor) -> Result<()> {
        // SAFETY: each pointer is to a value that outlives the call.
        unsafe { call(&ops::vdot_out, (self.raw(), other.raw(), out.raw_mut())) }
    }
}

/// The same methods, which panic on an error.
#[doc(hidden)]
impl Tensor {
    /// Like `addbmm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addbmm(&self, batch1: &Tensor, batch2: &Tensor) -> Tensor {
        must(self.addbmm(batch1, batch2))
    }

    /// Like `addbmm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addbmm_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: impl FnOnce(AddbmmOptions) -> AddbmmOptions,
    ) -> Tensor {
        must(self.addbmm_with(batch1, batch2, options))
    }

    /// Like `addbmm_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addbmm_(&mut self, batch1: &Tensor, batch2: &Tensor) -> &mut Self {
        must(self.addbmm_(batch1, batch2))
    }

    /// Like `addbmm_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addbmm_with_(
        &mut self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: impl FnOnce(AddbmmInPlaceOptions) -> AddbmmInPlaceOptions,
    ) -> &mut Self {
        must(self.addbmm_with_(batch1, batch2, options))
    }

    /// Like `addbmm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addbmm_out(&self, batch1: &Tensor, batch2: &Tensor, out: &mut Tensor) {
        must(self.addbmm_out(batch1, batch2, out))
    }

    /// Like `addbmm_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addbmm_out_with(
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(AddbmmOutOptions) -> AddbmmOutOptions,
    ) {
        must(self.addbmm_out_with(batch1, batch2, out, options))
    }

    /// Like `addmm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm(&self, mat1: &Tensor, mat2: &Tensor) -> Tensor { // other overloads: addmm_dtype
        must(self.addmm(mat1, mat2))
    }

    /// Like `addmm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_with( // other overloads: addmm_dtype
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        options: impl FnOnce(AddmmOptions) -> AddmmOptions,
    ) -> Tensor {
        must(self.addmm_with(mat1, mat2, options))
    }

    /// Like `addmm_dtype`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_dtype( // other overloads: addmm
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out_dtype: DType,
    ) -> Tensor {
        must(self.addmm_dtype(mat1, mat2, out_dtype))
    }

    /// Like `addmm_dtype_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_dtype_with( // other overloads: addmm
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out_dtype: DType,
        options: impl FnOnce(AddmmDtypeOptions) -> AddmmDtypeOptions,
    ) -> Tensor {
        must(self.addmm_dtype_with(mat1, mat2, out_dtype, options))
    }

    /// Like `addmm_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_(&mut self, mat1: &Tensor, mat2: &Tensor) -> &mut Self {
        must(self.addmm_(mat1, mat2))
    }

    /// Like `addmm_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_with_(
        &mut self,
        mat1: &Tensor,
        mat2: &Tensor,
        options: impl FnOnce(AddmmInPlaceOptions) -> AddmmInPlaceOptions,
    ) -> &mut Self {
        must(self.addmm_with_(mat1, mat2, options))
    }

    /// Like `addmm_dtype_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_dtype_out( // other overloads: addmm_out
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
    ) {
        must(self.addmm_dtype_out(mat1, mat2, out_dtype, out))
    }

    /// Like `addmm_dtype_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_dtype_out_with( // other overloads: addmm_out
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
        options: impl FnOnce(AddmmDtypeOutOptions) -> AddmmDtypeOutOptions,
    ) {
        must(self.addmm_dtype_out_with(mat1, mat2, out_dtype, out, options))
    }

    /// Like `addmm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_out(&self, mat1: &Tensor, mat2: &Tensor, out: &mut Tensor) { // other overloads: addmm_dtype_out
        must(self.addmm_out(mat1, mat2, out))
    }

    /// Like `addmm_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmm_out_with( // other overloads: addmm_dtype_out
        &self,
        mat1: &Tensor,
        mat2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(AddmmOutOptions) -> AddmmOutOptions,
    ) {
        must(self.addmm_out_with(mat1, mat2, out, options))
    }

    /// Like `addmv`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmv(&self, mat: &Tensor, vec: &Tensor) -> Tensor {
        must(self.addmv(mat, vec))
    }

    /// Like `addmv_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmv_with(
        &self,
        mat: &Tensor,
        vec: &Tensor,
        options: impl FnOnce(AddmvOptions) -> AddmvOptions,
    ) -> Tensor {
        must(self.addmv_with(mat, vec, options))
    }

    /// Like `addmv_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmv_(&mut self, mat: &Tensor, vec: &Tensor) -> &mut Self {
        must(self.addmv_(mat, vec))
    }

    /// Like `addmv_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmv_with_(
        &mut self,
        mat: &Tensor,
        vec: &Tensor,
        options: impl FnOnce(AddmvInPlaceOptions) -> AddmvInPlaceOptions,
    ) -> &mut Self {
        must(self.addmv_with_(mat, vec, options))
    }

    /// Like `addmv_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmv_out(&self, mat: &Tensor, vec: &Tensor, out: &mut Tensor) {
        must(self.addmv_out(mat, vec, out))
    }

    /// Like `addmv_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addmv_out_with(
        &self,
        mat: &Tensor,
        vec: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(AddmvOutOptions) -> AddmvOutOptions,
    ) {
        must(self.addmv_out_with(mat, vec, out, options))
    }

    /// Like `addr`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addr(&self, vec1: &Tensor, vec2: &Tensor) -> Tensor {
        must(self.addr(vec1, vec2))
    }

    /// Like `addr_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addr_with(
        &self,
        vec1: &Tensor,
        vec2: &Tensor,
        options: impl FnOnce(AddrOptions) -> AddrOptions,
    ) -> Tensor {
        must(self.addr_with(vec1, vec2, options))
    }

    /// Like `addr_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addr_(&mut self, vec1: &Tensor, vec2: &Tensor) -> &mut Self {
        must(self.addr_(vec1, vec2))
    }

    /// Like `addr_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addr_with_(
        &mut self,
        vec1: &Tensor,
        vec2: &Tensor,
        options: impl FnOnce(AddrInPlaceOptions) -> AddrInPlaceOptions,
    ) -> &mut Self {
        must(self.addr_with_(vec1, vec2, options))
    }

    /// Like `addr_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addr_out(&self, vec1: &Tensor, vec2: &Tensor, out: &mut Tensor) {
        must(self.addr_out(vec1, vec2, out))
    }

    /// Like `addr_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_addr_out_with(
        &self,
        vec1: &Tensor,
        vec2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(AddrOutOptions) -> AddrOutOptions,
    ) {
        must(self.addr_out_with(vec1, vec2, out, options))
    }

    /// Like `baddbmm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm(&self, batch1: &Tensor, batch2: &Tensor) -> Tensor { // other overloads: baddbmm_dtype
        must(self.baddbmm(batch1, batch2))
    }

    /// Like `baddbmm_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_with( // other overloads: baddbmm_dtype
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: impl FnOnce(BaddbmmOptions) -> BaddbmmOptions,
    ) -> Tensor {
        must(self.baddbmm_with(batch1, batch2, options))
    }

    /// Like `baddbmm_dtype`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_dtype( // other overloads: baddbmm
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out_dtype: DType,
    ) -> Tensor {
        must(self.baddbmm_dtype(batch1, batch2, out_dtype))
    }

    /// Like `baddbmm_dtype_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_dtype_with( // other overloads: baddbmm
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out_dtype: DType,
        options: impl FnOnce(BaddbmmDtypeOptions) -> BaddbmmDtypeOptions,
    ) -> Tensor {
        must(self.baddbmm_dtype_with(batch1, batch2, out_dtype, options))
    }

    /// Like `baddbmm_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_(&mut self, batch1: &Tensor, batch2: &Tensor) -> &mut Self {
        must(self.baddbmm_(batch1, batch2))
    }

    /// Like `baddbmm_with_`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_with_(
        &mut self,
        batch1: &Tensor,
        batch2: &Tensor,
        options: impl FnOnce(BaddbmmInPlaceOptions) -> BaddbmmInPlaceOptions,
    ) -> &mut Self {
        must(self.baddbmm_with_(batch1, batch2, options))
    }

    /// Like `baddbmm_dtype_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_dtype_out( // other overloads: baddbmm_out
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
    ) {
        must(self.baddbmm_dtype_out(batch1, batch2, out_dtype, out))
    }

    /// Like `baddbmm_dtype_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_dtype_out_with( // other overloads: baddbmm_out
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out_dtype: DType,
        out: &mut Tensor,
        options: impl FnOnce(BaddbmmDtypeOutOptions) -> BaddbmmDtypeOutOptions,
    ) {
        must(self.baddbmm_dtype_out_with(batch1, batch2, out_dtype, out, options))
    }

    /// Like `baddbmm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_out(&self, batch1: &Tensor, batch2: &Tensor, out: &mut Tensor) { // other overloads: baddbmm_dtype_out
        must(self.baddbmm_out(batch1, batch2, out))
    }

    /// Like `baddbmm_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_baddbmm_out_with( // other overloads: baddbmm_dtype_out
        &self,
        batch1: &Tensor,
        batch2: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(BaddbmmOutOptions) -> BaddbmmOutOptions,
    ) {
        must(self.baddbmm_out_with(batch1, batch2, out, options))
    }

    /// Like `bmm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bmm(&self, mat2: &Tensor) -> Tensor { // other overloads: bmm_dtype
        must(self.bmm(mat2))
    }

    /// Like `bmm_dtype`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bmm_dtype(&self, mat2: &Tensor, out_dtype: DType) -> Tensor { // other overloads: bmm
        must(self.bmm_dtype(mat2, out_dtype))
    }

    /// Like `bmm_dtype_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bmm_dtype_out(&self, mat2: &Tensor, out_dtype: DType, out: &mut Tensor) { // other overloads: bmm_out
        must(self.bmm_dtype_out(mat2, out_dtype, out))
    }

    /// Like `bmm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_bmm_out(&self, mat2: &Tensor, out: &mut Tensor) { // other overloads: bmm_dtype_out
        must(self.bmm_out(mat2, out))
    }

    /// Like `chain_matmul`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_chain_matmul(matrices: impl IntoTensorList) -> Tensor {
        must(Self::chain_matmul(matrices))
    }

    /// Like `chain_matmul_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_chain_matmul_out(matrices: impl IntoTensorList, out: &mut Tensor) {
        must(Self::chain_matmul_out(matrices, out))
    }

    /// Like `cross`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cross(&self, other: &Tensor) -> Tensor {
        must(self.cross(other))
    }

    /// Like `cross_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cross_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(CrossOptions) -> CrossOptions,
    ) -> Tensor {
        must(self.cross_with(other, options))
    }

    /// Like `cross_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cross_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.cross_out(other, out))
    }

    /// Like `cross_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_cross_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(CrossOutOptions) -> CrossOutOptions,
    ) {
        must(self.cross_out_with(other, out, options))
    }

    /// Like `dot`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dot(&self, tensor: &Tensor) -> Tensor {
        must(self.dot(tensor))
    }

    /// Like `dot_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_dot_out(&self, tensor: &Tensor, out: &mut Tensor) {
        must(self.dot_out(tensor, out))
    }

    /// Like `einsum`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_einsum(equation: &str, tensors: impl IntoTensorList) -> Tensor {
        must(Self::einsum(equation, tensors))
    }

    /// Like `einsum_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_einsum_with(
        equation: &str,
        tensors: impl IntoTensorList,
        options: impl FnOnce(EinsumOptions) -> EinsumOptions,
    ) -> Tensor {
        must(Self::einsum_with(equation, tensors, options))
    }

    /// Like `ger`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ger(&self, vec2: &Tensor) -> Tensor {
        must(self.ger(vec2))
    }

    /// Like `ger_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_ger_out(&self, vec2: &Tensor, out: &mut Tensor) {
        must(self.ger_out(vec2, out))
    }

    /// Like `inner`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_inner(&self, other: &Tensor) -> Tensor {
        must(self.inner(other))
    }

    /// Like `inner_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_inner_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.inner_out(other, out))
    }

    /// Like `kron`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kron(&self, other: &Tensor) -> Tensor {
        must(self.kron(other))
    }

    /// Like `kron_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_kron_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.kron_out(other, out))
    }

    /// Like `linalg_cross`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cross(&self, other: &Tensor) -> Tensor {
        must(self.linalg_cross(other))
    }

    /// Like `linalg_cross_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cross_with(
        &self,
        other: &Tensor,
        options: impl FnOnce(LinalgCrossOptions) -> LinalgCrossOptions,
    ) -> Tensor {
        must(self.linalg_cross_with(other, options))
    }

    /// Like `linalg_cross_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cross_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.linalg_cross_out(other, out))
    }

    /// Like `linalg_cross_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_cross_out_with(
        &self,
        other: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(LinalgCrossOutOptions) -> LinalgCrossOutOptions,
    ) {
        must(self.linalg_cross_out_with(other, out, options))
    }

    /// Like `linalg_matmul`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matmul(&self, other: &Tensor) -> Tensor {
        must(self.linalg_matmul(other))
    }

    /// Like `linalg_matmul_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_matmul_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.linalg_matmul_out(other, out))
    }

    /// Like `linalg_multi_dot`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_multi_dot(tensors: impl IntoTensorList) -> Tensor {
        must(Self::linalg_multi_dot(tensors))
    }

    /// Like `linalg_multi_dot_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_multi_dot_out(tensors: impl IntoTensorList, out: &mut Tensor) {
        must(Self::linalg_multi_dot_out(tensors, out))
    }

    /// Like `linalg_vecdot`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vecdot(&self, y: &Tensor) -> Tensor {
        must(self.linalg_vecdot(y))
    }

    /// Like `linalg_vecdot_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vecdot_with(
        &self,
        y: &Tensor,
        options: impl FnOnce(LinalgVecdotOptions) -> LinalgVecdotOptions,
    ) -> Tensor {
        must(self.linalg_vecdot_with(y, options))
    }

    /// Like `linalg_vecdot_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vecdot_out(&self, y: &Tensor, out: &mut Tensor) {
        must(self.linalg_vecdot_out(y, out))
    }

    /// Like `linalg_vecdot_out_with`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_linalg_vecdot_out_with(
        &self,
        y: &Tensor,
        out: &mut Tensor,
        options: impl FnOnce(LinalgVecdotOutOptions) -> LinalgVecdotOutOptions,
    ) {
        must(self.linalg_vecdot_out_with(y, out, options))
    }

    /// Like `matmul`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_matmul(&self, other: &Tensor) -> Tensor {
        must(self.matmul(other))
    }

    /// Like `matmul_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_matmul_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.matmul_out(other, out))
    }

    /// Like `mm`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mm(&self, mat2: &Tensor) -> Tensor { // other overloads: mm_dtype
        must(self.mm(mat2))
    }

    /// Like `mm_dtype`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mm_dtype(&self, mat2: &Tensor, out_dtype: DType) -> Tensor { // other overloads: mm
        must(self.mm_dtype(mat2, out_dtype))
    }

    /// Like `mm_dtype_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mm_dtype_out(&self, mat2: &Tensor, out_dtype: DType, out: &mut Tensor) { // other overloads: mm_out
        must(self.mm_dtype_out(mat2, out_dtype, out))
    }

    /// Like `mm_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mm_out(&self, mat2: &Tensor, out: &mut Tensor) { // other overloads: mm_dtype_out
        must(self.mm_out(mat2, out))
    }

    /// Like `mv`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mv(&self, vec: &Tensor) -> Tensor {
        must(self.mv(vec))
    }

    /// Like `mv_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_mv_out(&self, vec: &Tensor, out: &mut Tensor) {
        must(self.mv_out(vec, out))
    }

    /// Like `outer`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_outer(&self, vec2: &Tensor) -> Tensor {
        must(self.outer(vec2))
    }

    /// Like `outer_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_outer_out(&self, vec2: &Tensor, out: &mut Tensor) {
        must(self.outer_out(vec2, out))
    }

    /// Like `tensordot`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tensordot(
        &self,
        other: &Tensor,
        dims_self: impl IntList,
        dims_other: impl IntList,
    ) -> Tensor {
        must(self.tensordot(other, dims_self, dims_other))
    }

    /// Like `tensordot_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_tensordot_out(
        &self,
        other: &Tensor,
        dims_self: impl IntList,
        dims_other: impl IntList,
        out: &mut Tensor,
    ) {
        must(self.tensordot_out(other, dims_self, dims_other, out))
    }

    /// Like `vdot`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vdot(&self, other: &Tensor) -> Tensor {
        must(self.vdot(other))
    }

    /// Like `vdot_out`, but panics on an error.
    #[inline]
    #[track_caller]
    pub fn must_vdot_out(&self, other: &Tensor, out: &mut Tensor) {
        must(self.vdot_out(other, out))
    }
}

/// The options of [`Tensor::addbmm_with`].
#[must_use]
#[non_exhaustive]
pub struct AddbmmOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddbmmOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddbmmOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::addbmm_with_`].
#[must_use]
#[non_exhaustive]
pub struct AddbmmInPlaceOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddbmmInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddbmmInPlaceOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::addbmm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AddbmmOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddbmmOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddbmmOutOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::addmm_with`].
#[must_use]
#[non_exhaustive]
pub struct AddmmOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddmmOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddmmOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::addmm_dtype_with`].
#[must_use]
#[non_exhaustive]
pub struct AddmmDtypeOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddmmDtypeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddmmDtypeOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::addmm_with_`].
#[must_use]
#[non_exhaustive]
pub struct AddmmInPlaceOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddmmInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddmmInPlaceOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::addmm_dtype_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AddmmDtypeOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddmmDtypeOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddmmDtypeOutOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::addmm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AddmmOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddmmOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddmmOutOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::addmv_with`].
#[must_use]
#[non_exhaustive]
pub struct AddmvOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddmvOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddmvOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::addmv_with_`].
#[must_use]
#[non_exhaustive]
pub struct AddmvInPlaceOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddmvInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddmvInPlaceOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::addmv_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AddmvOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddmvOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddmvOutOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::addr_with`].
#[must_use]
#[non_exhaustive]
pub struct AddrOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddrOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddrOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::addr_with_`].
#[must_use]
#[non_exhaustive]
pub struct AddrInPlaceOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddrInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddrInPlaceOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::addr_out_with`].
#[must_use]
#[non_exhaustive]
pub struct AddrOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for AddrOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl AddrOutOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::baddbmm_with`].
#[must_use]
#[non_exhaustive]
pub struct BaddbmmOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for BaddbmmOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl BaddbmmOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::baddbmm_dtype_with`].
#[must_use]
#[non_exhaustive]
pub struct BaddbmmDtypeOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for BaddbmmDtypeOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl BaddbmmDtypeOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::baddbmm_with_`].
#[must_use]
#[non_exhaustive]
pub struct BaddbmmInPlaceOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for BaddbmmInPlaceOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl BaddbmmInPlaceOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::baddbmm_dtype_out_with`].
#[must_use]
#[non_exhaustive]
pub struct BaddbmmDtypeOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for BaddbmmDtypeOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl BaddbmmDtypeOutOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::baddbmm_out_with`].
#[must_use]
#[non_exhaustive]
pub struct BaddbmmOutOptions {
    pub(crate) beta: Scalar,
    pub(crate) alpha: Scalar,
}

impl Default for BaddbmmOutOptions {
    #[inline]
    fn default() -> Self {
        Self {
            beta: Scalar::Int(1),
            alpha: Scalar::Int(1),
        }
    }
}

impl BaddbmmOutOptions {
    /// Sets `beta`, which is `1` by default.
    #[inline]
    pub fn beta(mut self, beta: impl Into<Scalar>) -> Self {
        self.beta = beta.into();
        self
    }

    /// Sets `alpha`, which is `1` by default.
    #[inline]
    pub fn alpha(mut self, alpha: impl Into<Scalar>) -> Self {
        self.alpha = alpha.into();
        self
    }
}

/// The options of [`Tensor::cross_with`].
#[must_use]
#[non_exhaustive]
pub struct CrossOptions {
    pub(crate) dim: Option<i64>,
}

impl Default for CrossOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None }
    }
}

impl CrossOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }
}

/// The options of [`Tensor::cross_out_with`].
#[must_use]
#[non_exhaustive]
pub struct CrossOutOptions {
    pub(crate) dim: Option<i64>,
}

impl Default for CrossOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: None }
    }
}

impl CrossOutOptions {
    /// Sets `dim`, which is `None` by default.
    #[inline]
    pub fn dim(mut self, dim: impl Into<Option<i64>>) -> Self {
        self.dim = dim.into();
        self
    }
}

/// The options of [`Tensor::einsum_with`].
#[must_use]
#[non_exhaustive]
pub struct EinsumOptions {
    pub(crate) path: Option<Shape>,
}

impl Default for EinsumOptions {
    #[inline]
    fn default() -> Self {
        Self { path: None }
    }
}

impl EinsumOptions {
    /// Sets `path`, which is `None` by default.
    #[inline]
    pub fn path(mut self, path: impl OptionalIntList) -> Self {
        self.path = path.optional_ints().map(to_shape);
        self
    }
}

/// The options of [`Tensor::linalg_cross_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgCrossOptions {
    pub(crate) dim: i64,
}

impl Default for LinalgCrossOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: -1 }
    }
}

impl LinalgCrossOptions {
    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// The options of [`Tensor::linalg_cross_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgCrossOutOptions {
    pub(crate) dim: i64,
}

impl Default for LinalgCrossOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: -1 }
    }
}

impl LinalgCrossOutOptions {
    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// The options of [`Tensor::linalg_vecdot_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgVecdotOptions {
    pub(crate) dim: i64,
}

impl Default for LinalgVecdotOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: -1 }
    }
}

impl LinalgVecdotOptions {
    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}

/// The options of [`Tensor::linalg_vecdot_out_with`].
#[must_use]
#[non_exhaustive]
pub struct LinalgVecdotOutOptions {
    pub(crate) dim: i64,
}

impl Default for LinalgVecdotOutOptions {
    #[inline]
    fn default() -> Self {
        Self { dim: -1 }
    }
}

impl LinalgVecdotOutOptions {
    /// Sets `dim`, which is `-1` by default.
    #[inline]
    pub fn dim(mut self, dim: i64) -> Self {
        self.dim = dim;
        self
    }
}
