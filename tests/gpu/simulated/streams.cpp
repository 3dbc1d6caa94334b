// Streams are queues of work, and events are places in them.
#include <c10/core/impl/DeviceGuardImplInterface.h>

#include <chrono>
#include <deque>

#include "device.h"

namespace simulated {

namespace {

using Clock = std::chrono::steady_clock;

// It bounds the memory that waiting work keeps alive.
constexpr size_t longest_queue = 256;

thread_local c10::DeviceIndex current_gpu = 0;
thread_local c10::StreamId current_ids[gpu_count];
auto& first_failure = *new std::string;

struct Queue {
  std::deque<std::function<void()>> waiting;
  size_t done = 0;

  size_t end() const { return done + waiting.size(); }

  void run_to(size_t place) {
    while (done < place) {
      const auto work = std::move(waiting.front());
      waiting.pop_front();
      ++done;
      try {
        work();
      } catch (const c10::Error& error) {
        if (first_failure.empty()) first_failure = error.msg();
      }
    }
  }
};

auto& queues = *new std::unordered_map<c10::Stream, Queue>;

struct Event {
  Queue* queue;
  size_t place;
  std::shared_ptr<Clock::time_point> time;
};

void end_wait() {
  ++counts[waits];
  if (first_failure.empty()) return;
  throw c10::AcceleratorError({__func__, __FILE__, __LINE__}, 0,
                              "CUDA error: device-side assert triggered: " + std::exchange(first_failure, {}));
}

// Each poll lets one piece of work run, so that a loop of polls ends.
bool poll(Queue& queue, size_t place) {
  if (queue.done >= place) return true;
  queue.run_to(queue.done + 1);
  return false;
}

c10::Stream stream_on(c10::DeviceIndex index, c10::StreamId id) {
  return c10::Stream(c10::Stream::UNSAFE, {at::kCUDA, existing(index)}, id);
}

struct Interface final : c10::impl::DeviceGuardImplInterface {
  at::DeviceType type() const override { return at::kCUDA; }
  c10::DeviceIndex deviceCount() const noexcept override { return gpu_count; }
  at::Device getDevice() const override { return {at::kCUDA, current_gpu}; }
  void setDevice(at::Device device) const override { current_gpu = existing(device.index()); }
  void uncheckedSetDevice(at::Device device) const noexcept override { current_gpu = device.index(); }
  at::Device exchangeDevice(at::Device device) const override {
    const at::Device earlier = getDevice();
    setDevice(device);
    return earlier;
  }
  void synchronizeDevice(c10::DeviceIndex index) const override { wait_for(index); }

  c10::Stream getStream(at::Device device) const override { return current_stream(device.index()); }
  c10::Stream getDefaultStream(at::Device device) const override { return stream_on(device.index(), 0); }
  c10::Stream getStreamFromGlobalPool(at::Device device, bool) const override { return getNewStream(device, 0); }
  c10::Stream getNewStream(at::Device device, int) const override {
    // CUDA's come from a pool of this size too.
    static std::atomic<uint32_t> made;
    return stream_on(device.index(), 1 + made++ % 32);
  }
  c10::Stream exchangeStream(c10::Stream stream) const override {
    const c10::Stream earlier = current_stream(stream.device_index());
    current_ids[stream.device_index()] = stream.id();
    return earlier;
  }
  void* getStreamNativeHandle(const c10::Stream stream) const override { return reinterpret_cast<void*>(stream.id()); }
  void synchronizeStream(const c10::Stream& stream) const override { wait_for(stream); }
  bool queryStream(const c10::Stream& stream) const override {
    const auto held = lock();
    return poll(queues[stream], queues[stream].end());
  }
  void recordDataPtrOnStream(const c10::DataPtr& data, const c10::Stream& stream) const override {
    device_allocator().recordStream(data, stream);
  }

  void record(void** event, const c10::Stream& stream, c10::DeviceIndex, c10::EventFlag) const override {
    const auto held = lock();
    const auto time = std::make_shared<Clock::time_point>();
    enqueue(stream, [time] { *time = Clock::now(); });
    destroyEvent(*event, 0);
    *event = new Event{&queues[stream], queues[stream].end(), time};
  }
  void destroyEvent(void* event, c10::DeviceIndex) const noexcept override { delete static_cast<Event*>(event); }
  void block(void* event, const c10::Stream& stream) const override {
    if (event) enqueue(stream, [it = *static_cast<Event*>(event)] { it.queue->run_to(it.place); });
  }
  bool queryEvent(void* event) const override {
    const auto held = lock();
    return !event || poll(*static_cast<Event*>(event)->queue, static_cast<Event*>(event)->place);
  }
  void synchronizeEvent(void* event) const override {
    const auto held = lock();
    if (event) static_cast<Event*>(event)->queue->run_to(static_cast<Event*>(event)->place);
    end_wait();
  }
  double elapsedTime(void* first, void* second, c10::DeviceIndex) const override {
    const auto held = lock();
    const Event &start = *static_cast<Event*>(first), &end = *static_cast<Event*>(second);
    TORCH_CHECK(start.queue->done >= start.place && end.queue->done >= end.place, "CUDA error: device not ready");
    return std::chrono::duration<double, std::milli>(*end.time - *start.time).count();
  }
};

const c10::impl::DeviceGuardImplRegistrar registered(at::kCUDA, new Interface);

}  // namespace

c10::DeviceIndex existing(c10::DeviceIndex index) {
  if (index < gpu_count) return index < 0 ? current_gpu : index;
  throw c10::AcceleratorError({__func__, __FILE__, __LINE__}, 0, "CUDA error: invalid device ordinal");
}

c10::Stream current_stream(c10::DeviceIndex index) { return stream_on(index, current_ids[existing(index)]); }

void enqueue(c10::Stream stream, std::function<void()> work) {
  const auto held = lock();
  Queue& queue = queues[stream];
  queue.waiting.push_back(std::move(work));
  if (queue.waiting.size() > longest_queue) queue.run_to(queue.done + 1);
}

void finish(c10::Stream stream) {
  const auto held = lock();
  queues[stream].run_to(queues[stream].end());
}

void wait_for(c10::Stream stream) {
  const auto held = lock();
  finish(stream);
  end_wait();
}

void wait_for(c10::DeviceIndex index) {
  const auto held = lock();
  for (auto& [stream, queue] : queues) {
    if (stream.device_index() == existing(index)) queue.run_to(queue.end());
  }
  end_wait();
}

}  // namespace simulated
