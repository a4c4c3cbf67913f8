# Builds the examples and follows the tutorial as a user would: outside the clone, on the archive's Maven repository.
set -o pipefail

# The copy of the Maven repository is made of hard links, so it must be on the same file system.
work=$(mktemp -d ~/.m2/examples.XXXXXX)
trap 'rm -rf "$work"' EXIT
cp -al ~/.m2/repository "$work/repository"
rm -rf "$work/repository/dev/placecheck"
export MAVEN_OPTS="${MAVEN_OPTS:-} -Dmaven.repo.local=$work/repository"
tar xzf cli/target/placecheck-*.tar.gz -C "$work" --strip-components 1
cat >"$work/pom.xml" <<POM
<project>
  <modelVersion>4.0.0</modelVersion><groupId>user</groupId><artifactId>user</artifactId><version>1</version>
  <repositories><repository><id>placecheck</id><url>file://$work/maven</url></repository></repositories>
  <dependencies><dependency><groupId>dev.placecheck</groupId><artifactId>placecheck-testng</artifactId>
    <version>$(basename "$work"/maven/dev/placecheck/placecheck-testng/*)</version></dependency></dependencies>
</project>
POM
mvn -B -q --strict-checksums -f "$work/pom.xml" compile
# Maven would otherwise ask for them again in each project that does not name that repository.
find "$work/repository/dev/placecheck" -name _remote.repositories -delete

# Runs the examples on one Surefire, and checks how many tests passed.
passes() {
  local count=$1 surefire=$2
  shift 2
  (cd "$work/examples" && mvn -B -ntp test -Dsurefire.version="$surefire" "$@") | tee "$work/log"
  grep -q "^\[INFO\] Tests run: $count, Failures: 0, Errors: 0, Skipped: 0\$" "$work/log"
}

mkdir "$work/examples"
cp -r examples/pom.xml examples/src "$work/examples"
campaigns=$(grep -rh '@CstrTest' examples/src | wc -l)
for surefire in 3.5.6 3.6.1; do
  passes "$campaigns" "$surefire" -Dplacecheck.seed=1
  passes 1 "$surefire" -Dgroups=lonely -Dplacecheck.seed=1
  passes 3 "$surefire" -Dgroups=own -Dplacecheck.time=15s
  test "$(grep -c 'Stopped by: the time limit' "$work/log")" = 3
  grep -q ' for 5 s; results' "$work/log"
done

mkdir "$work/my tutorial"
python3 examples/tutorial/follow.py "$work/my tutorial"
