package dev.placecheck.scheduler.process.internal;

import dev.placecheck.model.BadInputException;
import dev.placecheck.model.Dialect;
import dev.placecheck.model.internal.json.Field;
import dev.placecheck.scheduler.Answer;
import dev.placecheck.scheduler.LivingScheduler;
import dev.placecheck.scheduler.Mode;
import dev.placecheck.scheduler.Question;
import dev.placecheck.scheduler.Scheduler;
import dev.placecheck.scheduler.internal.Lifetime;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/**
 * A program as a scheduler. Each thread that asks at the same time gets a copy of its own, and a
 * copy that fails is replaced.
 */
public final class ProcessScheduler implements Scheduler {
  /** Lets a program that minds the time limit say so itself, which saves a restart. */
  private static final Duration GRACE = Duration.ofMillis(300);

  private static final Duration EXIT_LIMIT = Duration.ofSeconds(2);
  private static final int MOST_FAILED_STARTS = 3;

  private final Launch launch;
  private final Greeting greeting;
  private final Deque<Program> idle = new ConcurrentLinkedDeque<>();
  private final Set<Program> running = ConcurrentHashMap.newKeySet();
  private final AtomicLong questions = new AtomicLong();
  private final List<String> failedStarts = new CopyOnWriteArrayList<>();
  private volatile boolean closed;

  private record Started(Program program, Greeting greeting) {}

  /** Starts the first copy, or throws a {@link BadInputException} that says what it did instead. */
  public ProcessScheduler(Launch launch) {
    this.launch = launch;
    try {
      Started first = start();
      greeting = first.greeting();
      idle.push(first.program());
    } catch (ProgramFault fault) {
      throw new BadInputException(
          launch.title() + " did not start: " + fault.detail() + advice(fault), fault);
    } catch (InterruptedException e) {
      throw Lifetime.interrupted();
    }
  }

  private static String advice(ProgramFault fault) {
    return switch (fault.kind()) {
      case EXIT -> "\nIt must declare its dialect on one line, then wait for questions.";
      case SILENCE ->
          "\nIt must declare its dialect before it reads, and flush each line. If it is only slow,"
              + " raise --option "
              + Launch.START_LIMIT
              + "=SECONDS.";
      case GARBAGE -> "";
    };
  }

  private Started start() throws ProgramFault, InterruptedException {
    Program program = new Program(launch);
    running.add(program);
    try {
      checkOpen();
      return new Started(program, Greeting.read(program.greeting(launch.startLimit())));
    } catch (ProgramFault | InterruptedException | RuntimeException e) {
      discard(program);
      throw e;
    }
  }

  @Override
  public Dialect dialect() {
    return greeting.dialect();
  }

  @Override
  public Set<Mode> modes() {
    return greeting.modes();
  }

  @Override
  public Map<String, String> facts() {
    return greeting.facts();
  }

  @Override
  public Answer ask(Question question) {
    checkOpen();
    try {
      // A scenario is confirmed on a copy with no past.
      Program program = idle.poll();
      if (program != null && question.isPatient()) {
        discard(program);
        program = null;
      }
      return program != null ? ask(program, question) : askNewCopy(question);
    } catch (InterruptedException e) {
      throw Lifetime.interrupted();
    }
  }

  /** Gives up on a program that no longer starts, as each try may cost the whole start limit. */
  private Answer askNewCopy(Question question) throws InterruptedException {
    List<String> failures = List.copyOf(failedStarts);
    if (failures.size() >= MOST_FAILED_STARTS) {
      return noRestart(failures.get(0));
    }
    try {
      Program program = start().program();
      failedStarts.clear();
      return ask(program, question);
    } catch (ProgramFault fault) {
      checkOpen();
      failedStarts.add(fault.detail());
      return noRestart(fault.detail());
    }
  }

  private static Answer noRestart(String why) {
    return new Answer.Crashed("process did not start again", why, List.of());
  }

  private Answer ask(Program program, Question question) throws InterruptedException {
    if (question.mode() == Mode.SCENARIO) {
      return play(program, question);
    }
    long id = questions.incrementAndGet();
    try {
      byte[] line =
          program.reply(Messages.question(id, question), Messages.timeLimit(question).plus(GRACE));
      Answer answer = Messages.answer(id, line);
      idle.push(program);
      return answer;
    } catch (ProgramFault fault) {
      discard(program);
      checkOpen();
      return fault.asAnswer();
    } catch (InterruptedException | RuntimeException e) {
      discard(program);
      checkOpen();
      throw e;
    }
  }

  /** The copy is kept only if the scenario ends in order, since its state is then known. */
  private Answer play(Program program, Question question) {
    LivingProgram.Line line =
        new LivingProgram.Line() {
          @Override
          public <T> T exchange(Messages.Members members, Function<Field, T> reader) {
            long id = questions.incrementAndGet();
            try {
              return Messages.reply(
                  id,
                  program.reply(
                      Messages.line(id, question, members),
                      Messages.timeLimit(question).plus(GRACE)),
                  reader);
            } catch (ProgramFault fault) {
              checkOpen();
              throw new LivingScheduler.Ended(fault.asAnswer());
            } catch (InterruptedException e) {
              throw Lifetime.interrupted();
            }
          }
        };
    Answer answer = null;
    try {
      answer = new LivingProgram(line, question.isPatient()).play(question);
      return answer;
    } finally {
      if (answer instanceof Answer.Played) {
        idle.push(program);
      } else {
        discard(program);
      }
    }
  }

  private void discard(Program program) {
    program.kill();
    running.remove(program);
  }

  private void checkOpen() {
    if (closed) {
      throw Lifetime.cancelled();
    }
  }

  @Override
  public void close() {
    closed = true;
    List<Program> waiting = List.copyOf(idle);
    waiting.forEach(Program::dismiss);
    long start = System.nanoTime();
    try {
      for (Program program : waiting) {
        program.awaitExit(EXIT_LIMIT.minusNanos(System.nanoTime() - start));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      running.forEach(this::discard);
    }
  }
}
