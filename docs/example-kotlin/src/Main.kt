import gridhall.apis.AccountsApi
import gridhall.apis.DailiesAndLeaderboardsApi
import gridhall.apis.ProfileApi
import gridhall.infrastructure.ApiClient
import gridhall.models.EndReason
import gridhall.models.GameName
import gridhall.models.NewGuest
import java.io.File
import java.util.TimeZone

/** Plays each game to a result as a guest, with nothing but the client that is generated from the API document. */
fun main(arguments: Array<String>) {
    val (server, examples) = arguments
    System.setProperty(ApiClient.BASE_URL_KEY, server)
    ApiClient.accessToken = AccountsApi().createGuest(NewGuest(timeZone = TimeZone.getDefault().id)).accessToken

    playHurdle()
    playRun()
    playCrossword()
    playOwnCrossword()
    readResults()
    readEveryExample(File(examples))
}

private fun readResults() {
    val history = ProfileApi().listHistory().items
    history.forEach { println("${it.game}: ${it.endReason}, score ${it.score}") }
    val latest = history.distinctBy { it.game }.associateBy { it.game }
    check(latest.getValue(GameName.crossword).endReason == EndReason.completed)
    check(latest.getValue(GameName.hurdle).details.hardMode == false)
    check(latest.getValue(GameName.run).details.gold != null)

    val yesterday = DailiesAndLeaderboardsApi().getDailies().date.minusDays(1)
    check(DailiesAndLeaderboardsApi().getDailies(date = yesterday.toString()).date == yesterday)
}
