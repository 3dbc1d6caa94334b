//! Generators. No other test of this binary may draw from the global one.

use sconce::prelude::*;
use sconce::{ErrorKind, Generator};

use crate::{exact, fails, pytorch};

#[test]
fn seeds_and_states_are_those_of_pytorch() -> Result<()> {
    let answers = pytorch([
        "exact(torch.rand(5, generator=torch.manual_seed(7)))",
        "exact(torch.get_rng_state())",
        "exact(torch.rand(5))",
    ]);
    let global = Generator::global(Device::Cpu)?;
    sconce::manual_seed(7)?;
    assert_eq!(exact(&Tensor::rand([5])?), answers[0]);
    let state = global.state()?;
    assert_eq!(exact(&state), answers[1]);
    assert_eq!(exact(&Tensor::rand([5])?), answers[2]);
    global.set_state(&state)?;
    assert_eq!(exact(&Tensor::rand([5])?), answers[2]);

    let own = Generator::seeded(u64::MAX)?;
    assert_eq!((own.initial_seed()?, own.device()), (u64::MAX, Device::Cpu));
    own.manual_seed(7)?;
    assert_eq!(
        exact(&Tensor::rand_with([5], |o| o.generator(&own))?),
        answers[0]
    );
    fails(own.set_state(&state.i(..9)?), ErrorKind::Runtime, &["size"]);
    fails(
        own.set_state(&state.to(DType::F32)?),
        ErrorKind::Type,
        &["float32"],
    );
    assert_eq!(exact(&own.state()?), answers[1]);
    Ok(())
}
