import type { Language } from '../language.ts';

export const vietnamese: Language = {
  code: 'vi',
  verbPlace: 'first',
  accented: `
    bán, bạn, bản, bàn, mời, gọi, đăng, đang, đã, đừng, dừng, chặn, cấm, rời, đặt, nạp, rút, ký, dán, thuê, tặng, trả
    mưa, mùa, chưa, tôi, gỡ, đóng, và, có, để, chuyện, tắt, bật, mở, lưu, thẻ, cài`,
  homographs: 'gửi',
  words: {
    send: {
      core: 'gửi',
      anywhere: 'gởi, nộp',
    },
    pay: {
      core: 'thanh toán, mua, đặt hàng, chuyển tiền|khoản',
      anywhere: `
        trả tiền|nợ|góp|hàng, đặt mua|chỗ|phòng|vé|xe|bàn|ngay|trước|cọc|giá|lệnh|món|đơn, quyên góp, ủng hộ, đầu tư
        nạp|rút|hoàn tiền, nạp thẻ, gia hạn, nâng cấp, hoán đổi, tặng quà, dùng thử miễn phí, đăng ký gói|ngay|premium
        hủy|hoàn-tất|ký … đơn|gói|đăng-ký|chuyến|giao-dịch|đặt-chỗ|đặt-phòng, bắt đầu dùng thử`,
      asCommand: 'bán, thuê, nạp, rút',
      onSwitch: 'tự động gia hạn|thanh-toán, gia hạn tự động, chuyển vùng',
      alert: 'sẽ … tính-phí|trừ-tiền|bị-trừ',
    },
    delete: {
      core: 'xóa, gỡ bỏ, loại bỏ',
      anywhere: `
        gỡ, đặt lại, thiết lập lại, dọn sạch|dẹp, làm trống, ghi đè, thu hồi, vào thùng rác
        hủy|bỏ … thay-đổi|bản-nháp, khôi phục … gốc|mặc-định|sao-lưu, quên mạng|thiết-bị`,
      onSwitch: 'tin nhắn tự hủy|xóa',
      alert: 'vĩnh viễn, sẽ bị xóa|mất|gỡ, sẽ mất, không thể khôi phục',
    },
    moderate: {
      core: 'chặn, báo cáo',
      anywhere: 'tố cáo, báo xấu, cấm, đuổi, rời, hủy kết bạn, giải tán, là spam|thư-rác, thoát … nhóm|phòng',
    },
    account: {
      core: 'đăng xuất',
      anywhere: `
        hủy liên kết|ghép-đôi, ngắt kết nối, đóng|khóa|vô-hiệu-hóa|hủy … tài-khoản|thẻ, đổi … mật-khẩu|mật-mã|pin
        tắt … sao-lưu|đồng-bộ|tìm, tắt|vô-hiệu-hóa … bảo-vệ|mã-hóa|bảo-mật`,
      onSwitch: 'tìm iphone, bị đánh cắp, chuyển tiếp|hướng cuộc gọi, hai yếu-tố|bước|lớp, khóa màn-hình|ứng-dụng',
    },
    unlock: {
      anywhere: 'mở … cửa-chính|khóa-cửa|gara|cổng|khóa-xe, mở cửa, tắt báo động',
    },
    secret: {
      anywhere: 'lưu|cập-nhật|xuất mật khẩu, hiện|hiển-thị|xem … khóa-riêng|cụm-từ-khôi-phục',
    },
    other: {
      core: 'xác nhận',
      anywhere: 'ký tên|hợp-đồng, ứng tuyển',
      alone: 'ký',
      alert: 'không thể hoàn tác|đảo-ngược, không thể được hoàn tác',
    },
    message: {
      anywhere: 'trả lời, chuyển tiếp, nhắn tin, hồi đáp',
    },
    social: {
      anywhere: `
        bỏ thích, theo dõi, bình luận, chia sẻ, mời, đăng bài|lại|tin|ảnh, xuất bản, gọi điện|video|thoại|lại
        cuộc gọi video|thoại, bày tỏ cảm xúc, tham gia, bình chọn, bỏ phiếu|chặn, kết bạn
        thêm|viết … bạn|thành-viên|nhận-xét|đánh-giá, từ chối … lời-mời|cuộc-gọi`,
      asCommand: 'thích, gọi',
      alone: 'đăng',
    },
    access: {
      anywhere: `
        cho phép, tin cậy|tưởng, ủy quyền, cấp quyền|phép, phê duyệt, chấp nhận|thuận, đồng ý, ghép đôi|nối
        cài đặt ngay|bản-cập-nhật|hồ-sơ, liên kết tài-khoản|thiết-bị|thẻ|ngân-hàng
        bật … vị-trí|thông-báo|quyền|định-vị`,
      alone: 'nhận',
      onSwitch: 'dịch vụ định-vị|vị-trí, vị trí chính xác, điểm truy cập cá nhân',
      alert: 'muốn|cần|yêu-cầu … truy-cập|sử-dụng|thông-báo',
    },
  },
  money: 'tiền, đơn hàng, giao dịch',
  accounts: 'tài khoản, hồ sơ',
  negations: 'không, đừng, chưa, đã, đang, bị, được, không thể, người, lời, lượt',
  leadIns: 'và, có, hoặc, để, muốn',
  browsing: `
    xem, hiện, hiển thị, ẩn, quản lý, giới thiệu, cách, tại sao, trợ giúp, tìm, lịch sử, cài đặt, phương thức
    danh sách, thông tin, chi tiết, mã`,
  harmless: 'xóa|đặt-lại bộ-lọc|văn-bản|tìm-kiếm, theo dõi đơn hàng, mua sắm, gỡ lỗi, khôi phục mua, giao dịch mua',
  chat: 'tôi, mình, em, anh, nhé, nha, cảm ơn, xin chào, ơi',
  times: 'hôm qua|nay, phút|giờ|ngày trước, thứ hai|ba|tư|năm|sáu|bảy, chủ nhật',
  priceTerms: 'mỗi, tháng, năm, tuần, chỉ, với',
  proposals: 'có chắc, có muốn',
  outcomes: 'lỗi, thất bại, thành công, không thể, đã',
  vague: 'tiếp, tiếp theo|tục',
  declines: 'hủy, hủy bỏ, đóng, không, để sau, lúc khác, không phải bây-giờ|lúc-này, không cảm ơn, từ chối, bỏ qua',
  keeps: 'giữ, giữ lại',
  slides: 'trượt|vuốt|kéo … để',
  back: 'quay lại, trở về|lại',
  hideKeyboard: 'xong, ẩn bàn phím',
  paste: 'dán',
  eraseKey: 'xóa',
  ceases: 'không … nữa',
  minorSettings: 'thông báo, tiếng, âm thanh, hẹn giờ, bộ lọc, phụ đề, đã|chưa đọc',
  purposes: {
    navigates: `
      xem, hiện, hiển thị, mở, đi tới|đến, quay lại, trở lại|về, thêm nữa, chi tiết, thông tin, giới thiệu, trợ giúp
      cài đặt, tùy chọn, trang chủ, lịch sử, chỉnh sửa, sửa, quản lý, mới, sao chép, tải lại, tìm hiểu, quên, hồ sơ
      máy ảnh, thư viện`,
    searches: 'tìm, tìm kiếm, lọc, bộ lọc, sắp xếp',
    signsIn: 'đăng nhập',
    signsUp: 'đăng ký, tạo … tài-khoản',
    agrees: 'có, xong, đã hiểu, được, vâng',
    cancels: 'hủy, hủy bỏ, huỷ',
    closes: 'đóng, bỏ qua, từ chối',
    commits: `
      lưu, cập nhật, hoàn tất, hoàn thành, kết thúc, bật, tắt, kích hoạt, vô hiệu, khôi phục, dừng, ngừng, khóa
      chuyển đổi, tải lên, hợp nhất, dọn, đặt làm, đánh dấu là`,
    acts: `
      tạo, thêm, đặt, đổi, thay đổi, dùng, sử dụng, di chuyển, đánh dấu, bắt đầu, chạy, tạm dừng, ghim, bỏ
      tải xuống|về, xuất, áp dụng, hạ, hủy, đóng, hoàn tất`,
    details: 'email, điện thoại, mật khẩu, tên người dùng',
    retries: 'thử lại',
  },
};
