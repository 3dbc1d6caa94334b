// Memory that is only copied when it is written, so that weights which are about to be loaded cost
// nothing, loading them costs no second copy, and Rust can borrow elements. It takes a release whose storages can call back
// before a write; on an earlier one, nothing is shared.
#include "sharing.h"

#include <ATen/EmptyTensor.h>
#include <ATen/ops/zeros_ops.h>
#include <c10/core/CPUAllocator.h>
#include <sys/mman.h>

#include <bit>
#include <cstring>
#include <mutex>

#include "guards/parts.h"
#include "results.h"
#include "locks.h"
#include "trace.h"

namespace sconce {

namespace {

// A storage's share of a block. Null stands for zeros, which all blank storages read.
using Share = std::shared_ptr<at::DataPtr>;

void drop_share(void* share) { delete static_cast<Share*>(share); }

// Kernels that only read may ask to write, so several threads can be after one storage.
std::mutex sharing_mutex;

const Share* share_of(const c10::StorageImpl& storage) {
  return storage.data_ptr().cast_context<Share>(drop_share);
}

// Moves the storage to a copy, if others have its block. It needs the mutex.
void unshare(c10::StorageImpl* storage) {
  const Share* share = share_of(*storage);
  if (!share || share->use_count() == 1) return;
  at::DataPtr own = c10::GetCPUAllocator()->allocate(storage->nbytes());
  *share ? std::memcpy(own.get(), storage->data(), storage->nbytes())
         : std::memset(own.get(), 0, storage->nbytes());
  const Share left = *share;
  storage->set_data_ptr_noswap(std::move(own));
  if (!left || !host.is_used_elsewhere(storage)) return;
  // Another thread's kernel may still be reading the block, so the copy keeps it alive.
  using Both = std::pair<at::DataPtr, Share>;
  auto* const both = new Both(std::move(storage->_mutable_data_ptr_no_checks()), left);
  storage->set_data_ptr_noswap({both->first.get(), both, [](void* it) { delete static_cast<Both*>(it); }, at::kCPU});
}

void before_write(c10::StorageImpl* storage) {
  const std::scoped_lock lock(sharing_mutex);
  unshare(storage);
}

template <class Storage>
constexpr bool can_call_back = requires(Storage& storage) { storage.set_materializer(before_write); };

// libtorch calls back once, and then forgets the function.
template <class Storage>
void await_write(Storage& storage) noexcept {
  if constexpr (can_call_back<Storage>) {
    if (!storage.has_materializer()) storage.set_materializer(before_write);
  }
}

// `share` is on the heap, and the storage takes it over.
void point_at(c10::StorageImpl& storage, void* data, Share* share) noexcept {
  storage.set_data_ptr_noswap({data, share, drop_share, at::kCPU});
  await_write(storage);
}

// At least so many zeros, or null. They take no memory, and are never unmapped.
void* zeros_to_read(size_t nbytes) {
  static void* zeros = nullptr;
  static size_t length = 0;
  if (nbytes > length) {
    const size_t longer = std::bit_ceil(nbytes);
    void* mapped = mmap(nullptr, longer, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) return nullptr;
    zeros = mapped;
    length = longer;
  }
  return zeros;
}

bool is_row_major(const at::Tensor& tensor) {
  return tensor.is_cpu() && storage_of(tensor) && !tensor.is_nested() && !tensor.is_quantized() &&
         tensor.is_contiguous() && !tensor.is_conj() && !tensor.is_neg();
}

bool is_whole_storage(const at::Tensor& tensor) { return is_row_major(tensor) && tensor.nbytes() == tensor.storage().nbytes(); }

// Memory that was lent or exported can be written without the storage's knowing.
bool is_own(const c10::StorageImpl& storage) { return storage.data() && storage.data() == storage.data_ptr().get_context(); }

// Whether no other thread has just been called back, and is about to forget the function.
bool is_settled(c10::StorageImpl& storage) {
  const Share* const share = share_of(storage);
  return (share && share->use_count() > 1) || !host.is_used_elsewhere(&storage);
}

// A new share of the block that the storage has, or will have from now on.
std::unique_ptr<Share> new_share(c10::StorageImpl& storage) {
  await_write(storage);
  if (const Share* share = share_of(storage)) return std::make_unique<Share>(*share);
  const Share block = std::make_shared<at::DataPtr>();
  auto first = std::make_unique<Share>(block), second = std::make_unique<Share>(block);
  *block = std::move(storage._mutable_data_ptr_no_checks());
  point_at(storage, block->get(), first.release());
  return second;
}

// libtorch's `refcounted_deleter` would do, but it frees twice if two threads let go at once.
using CoOwned = std::shared_ptr<void>;

void drop_co_owned(void* owned) { delete static_cast<CoOwned*>(owned); }

}  // namespace

c10::Storage co_owner(const c10::Storage& storage) {
  c10::StorageImpl& own = *storage.unsafeGetStorageImpl();
  const std::scoped_lock lock(sharing_mutex);
  unshare(&own);
  at::DataPtr& memory = own._mutable_data_ptr_no_checks();
  const auto over = [&](CoOwned* owned) { return at::DataPtr(memory.get(), owned, drop_co_owned, memory.device()); };
  if (memory.get_deleter() != drop_co_owned) own.set_data_ptr_noswap(over(new CoOwned(memory.move_context())));
  at::DataPtr second = over(new CoOwned(*static_cast<CoOwned*>(memory.get_context())));
  return {c10::Storage::use_byte_size_t(), own.nbytes(), std::move(second), own.allocator(), own.resizable()};
}

bool is_copied_on_write(const c10::StorageImpl& storage) {
  if (!share_of(storage)) return false;
  const std::scoped_lock lock(sharing_mutex);
  const Share* share = share_of(storage);
  return share && share->use_count() > 1;
}

SCONCE_EXPORT Status sconce_sharing_blank(Ints shape, DType dtype, Results<at::Tensor>* results) try {
  at::detail::check_size_nonnegative(shape.get());
  const size_t nbytes =
      at::detail::computeStorageNbytesContiguous(shape.get(), c10::elementSize(dtype.get()));
  const std::scoped_lock lock(sharing_mutex);
  void* zeros = can_call_back<c10::StorageImpl> && nbytes > 0 ? zeros_to_read(nbytes) : nullptr;
  if (!zeros) {
    put(results, at::_ops::zeros::call(symbolic(shape), dtype.get(), {}, at::kCPU, {}));
    return ok;
  }
  at::Tensor blank = at::detail::empty_cpu({0}, dtype.get());
  point_at(*storage_of(blank), zeros, new Share);
  storage_of(blank)->set_nbytes(nbytes);
  blank.unsafeGetTensorImpl()->set_sizes_contiguous(shape.get());
  put(results, std::move(blank));
  return ok;
}
SCONCE_CATCH()

// Gives a tensor that is still blank the values of `source`, if that takes no copy.
SCONCE_EXPORT Status sconce_sharing_fill(TensorRef blank, TensorRef source, Results<bool>* results) try {
  const at::Tensor &to = blank.get(), &from = source.get();
  const auto fill = [&] {
    if (!storage_of(to) || !share_of(*storage_of(to))) return false;
    // No memory is freed, and none of the source's moves.
    Uses uses(to, Access::Write);
    uses.add(from, Access::Read);
    const TensorLock writing(Role::Call, uses);
    if (!is_whole_storage(to) || !is_whole_storage(from) || to.dtype() != from.dtype() ||
        to.sizes() != from.sizes()) {
      return false;
    }
    const std::scoped_lock lock(sharing_mutex);
    c10::StorageImpl &empty = *storage_of(to), &full = *storage_of(from);
    const Share *own = share_of(empty), *offered = share_of(full);
    if (!own || *own || !(offered ? *offered && is_settled(full) : is_own(full))) return false;
    Share* const share = new_share(full).release();
    point_at(empty, (*share)->get(), share);
    note_write(to);
    return true;
  };
  put(results, fill());
  return ok;
}
SCONCE_CATCH(blank, source)

SCONCE_EXPORT Status sconce_sharing_lend(TensorRef self, size_t alignment, Tuple2<void*, void*>* lent) try {
  *lent = {};
  const at::Tensor& tensor = self.get();
  trace::note_read(tensor);
  if (!can_call_back<c10::StorageImpl> || !is_row_major(tensor)) return ok;
  c10::StorageImpl& storage = *storage_of(tensor);
  if ((tensor.storage_offset() + tensor.numel()) * tensor.itemsize() > storage.nbytes()) return ok;
  const std::scoped_lock lock(sharing_mutex);
  const Share* const had = share_of(storage);
  // NumPy makes the storages that it shares unresizable.
  if (!storage.resizable() || !(had ? *had != nullptr : is_own(storage)) || !is_settled(storage)) return ok;
  std::unique_ptr<Share> share = new_share(storage);
  void* const first = const_cast<void*>(tensor.const_data_ptr());
  // A backward pass or a script takes no lock, and may be writing already.
  if (reinterpret_cast<uintptr_t>(first) % alignment != 0 || host.is_used_elsewhere(nullptr)) return ok;
  *lent = {first, share.release()};
  return ok;
}
SCONCE_CATCH(self)

SCONCE_EXPORT void sconce_sharing_release(void* share) noexcept { drop_share(share); }

SCONCE_EXPORT Status sconce_sharing_adopt(TensorRef self, Results<>*) try {
  if (can_call_back<c10::StorageImpl> && is_row_major(self.get())) new_share(*storage_of(self.get()));
  return ok;
}
SCONCE_CATCH(self)

}  // namespace sconce
