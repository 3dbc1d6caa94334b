//! PPO teaches a small policy to park a cart. `cargo run --example ppo -- SEED` tries another seed.

use sconce::distributions::{Distribution, Independent, Normal};
use sconce::prelude::*;
use sconce::{Error, nn, optim};

const CARTS: i64 = 128;
const STEPS: usize = 24;
const DISCOUNT: f64 = 0.9;
/// How far each advantage looks ahead: the lambda of generalized advantage estimation.
const LOOKAHEAD: f64 = 0.95;
/// How far an update may move the probability of an action.
const CLIP: f64 = 0.2;

/// Carts on a plane without friction. Each must come to rest at the origin.
struct Carts {
    position: Tensor,
    velocity: Tensor,
}

impl Carts {
    fn scattered() -> Result<Self> {
        Ok(Self {
            position: Tensor::rand([CARTS, 2])? * 2 - 1,
            velocity: Tensor::rand([CARTS, 2])? - 0.5,
        })
    }

    fn state(&self) -> Result<Tensor> {
        Tensor::cat([&self.position, &self.velocity], -1)
    }

    /// How far each cart is from resting at the origin.
    fn error(&self) -> Result<Tensor> {
        self.state()?.square()?.sum_dim(-1)?.sqrt()
    }

    /// Pushes each cart, and returns its reward.
    fn step(&mut self, force: &Tensor) -> Result<Tensor> {
        self.velocity += force.clamp(-1, 1)? * 0.25;
        self.position += &self.velocity * 0.25;
        Ok(self.error()? * -0.1)
    }
}

#[derive(Module)]
struct Agent {
    actor: nn::Sequential,
    log_scale: nn::Parameter,
    critic: nn::Sequential,
}

impl Agent {
    fn new() -> Result<Self> {
        let network = |outputs| -> Result<_> {
            Ok(nn::Sequential::new()
                .append(nn::Linear::new(4, 32)?)
                .append(nn::Tanh::new()?)
                .append(nn::Linear::new(32, outputs)?))
        };
        Ok(Self {
            actor: network(2)?,
            log_scale: nn::Parameter::new(Tensor::full([2], -1.)?)?,
            critic: network(1)?,
        })
    }

    /// The two components of a force are one action.
    fn policy(&self, state: &Tensor) -> Result<Independent<Normal>> {
        let forces = Normal::new(&self.actor.forward(state)?, &self.log_scale.exp()?)?;
        Independent::new(forces, 1)
    }

    fn value(&self, state: &Tensor) -> Result<Tensor> {
        self.critic.forward(state)?.squeeze_dim(-1)
    }
}

/// One episode of each cart, with a row for each step.
struct Experience {
    states: Tensor,
    actions: Tensor,
    log_probs: Tensor,
    advantages: Tensor,
    returns: Tensor,
}

fn explore(agent: &Agent) -> Result<Experience> {
    let _guard = sconce::no_grad_guard();
    let mut carts = Carts::scattered()?;
    let (mut states, mut actions, mut rewards) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..STEPS {
        let state = carts.state()?;
        let action = agent.policy(&state)?.sample()?;
        rewards.push(carts.step(&action)?);
        states.push(state);
        actions.push(action);
    }
    let (states, actions) = (Tensor::stack(states, 0)?, Tensor::stack(actions, 0)?);
    let values = agent.value(&states)?;

    // Only time ends an episode, so the critic stands in for the steps after the last.
    let mut next_value = agent.value(&carts.state()?)?;
    let mut advantage = Tensor::zeros([CARTS])?;
    let mut advantages = Vec::new();
    for (reward, value) in rewards.iter().zip(values.unbind(0)?).rev() {
        advantage = reward + next_value * DISCOUNT - &value + advantage * (DISCOUNT * LOOKAHEAD);
        advantages.push(advantage.shallow_clone());
        next_value = value;
    }
    let advantages = Tensor::stack(advantages, 0)?.flip([0])?;
    Ok(Experience {
        log_probs: agent.policy(&states)?.log_prob(&actions)?,
        returns: &advantages + values,
        advantages: (&advantages - advantages.mean()?) / advantages.std()?,
        states,
        actions,
    })
}

fn loss(agent: &Agent, past: &Experience) -> Result<Tensor> {
    let policy = agent.policy(&past.states)?;
    let ratio = (policy.log_prob(&past.actions)? - &past.log_probs).exp()?;
    let clipped = ratio.clamp(1. - CLIP, 1. + CLIP)? * &past.advantages;
    let gain = (ratio * &past.advantages).minimum(&clipped)?.mean()?;
    let critic = agent.value(&past.states)?.mse_loss(&past.returns)?;
    Ok(critic - gain - policy.entropy()?.mean()? * 0.001)
}

/// How many new carts the policy parks when it takes its mean action.
fn parked(agent: &Agent) -> Result<i64> {
    let _guard = sconce::no_grad_guard();
    let mut carts = Carts::scattered()?;
    for _ in 0..STEPS {
        carts.step(&agent.policy(&carts.state()?)?.mean()?)?;
    }
    carts.error()?.lt_scalar(0.1)?.sum()?.item()
}

fn main() -> Result<()> {
    let seed = std::env::args().nth(1).map_or(Ok(0), |it| it.parse());
    sconce::manual_seed(seed.map_err(Error::other)?)?;
    // The tensors are too small to share among threads.
    sconce::set_num_threads(1)?;
    let agent = Agent::new()?;
    let mut adam = optim::Adam::new_with(agent.parameters(), |o| o.lr(1e-2))?;
    for round in 1..=100 {
        let past = explore(&agent)?;
        for _ in 0..8 {
            adam.zero_grad()?;
            loss(&agent, &past)?.backward()?;
            adam.step()?;
        }
        let parked = parked(&agent)?;
        println!("round {round}: {parked} of {CARTS} carts parked");
        if parked == CARTS {
            println!("ppo: ok");
            return Ok(());
        }
    }
    Err(Error::other("the policy has not learned to park"))
}
